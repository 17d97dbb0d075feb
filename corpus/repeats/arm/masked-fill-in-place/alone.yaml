version: 1
name: executorch.backends.arm._passes.decompose_masked_fill_pass:DecomposeMaskedFillPass breaks result/input-mutation
passes: [executorch.backends.arm._passes.decompose_masked_fill_pass:DecomposeMaskedFillPass]
dialect: aten
finding:
  rule: result/input-mutation
  reach: wrong-result
  message: expected user input 0 after the call to have 0.0 at element 0, found 1.0; 1 of 1 elements differ
  seed: 1106064637
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    y: bool[1] = input
    masked_fill_ = aten.masked_fill_.Scalar(x, y, 0)
    return masked_fill_
  examples:
    x: f32[1]
    y: bool[1]
