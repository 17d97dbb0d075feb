version: 1
name: "DecomposeSoftmaxPass drops the dtype argument."
passes: [executorch.backends.arm._passes.decompose_softmax_pass:DecomposeSoftmaxPass]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_softmax_pass:DecomposeSoftmaxPass"
  rule: result/dtype
  reach: isolated
  node: mul
  message: expected output 0 to be f32[1], found bf16[1]
  seed: 2701644344
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: bf16[1] = input
    _safe_softmax = aten._safe_softmax.default(x, -1, f32)
    return _safe_softmax
  examples:
    x: bf16[1]
