version: 1
name: "DecomposeSoftmaxPass drops the dtype argument."
tags: [silent]
passes: [executorch.backends.arm._passes.decompose_softmax_pass:DecomposeSoftmaxPass]
dialect: aten
finding:
  rule: result/dtype
  node: mul
  message: "output 0 after call 1: expected torch.float32, found torch.bfloat16"
  seed: 2701644344
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: bf16[1] = input
    _safe_softmax = aten._safe_softmax.default(x, -1, f32)
    return _safe_softmax
  examples:
    x: bf16[1]
