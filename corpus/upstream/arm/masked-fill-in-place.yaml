version: 1
name: "DecomposeMaskedFillPass rewrites masked_fill_ as a where that writes nothing back."
tags: [silent]
passes: [executorch.backends.arm._passes.decompose_masked_fill_pass:DecomposeMaskedFillPass]
dialect: aten
finding:
  rule: result/input-mutation
  message: "input 0 after call 1: expected 0.0 at [0], found 1.0"
  seed: 1106064637
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[1] = input
    y: bool[1] = input
    masked_fill_ = aten.masked_fill_.Scalar(x, y, 0)
    return masked_fill_
  examples:
    x: f32[1]
    y: bool[1]
