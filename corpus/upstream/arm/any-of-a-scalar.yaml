version: 1
name: "DecomposeAnyPass emits one any for each dimension, so a tensor with none is never turned into a bool."
tags: [silent]
passes: [executorch.backends.arm._passes.decompose_any_pass:DecomposeAnyPass]
dialect: edge
finding:
  rule: result/dtype
  node: aten_view_copy_default
  message: "output 0 after call 1: expected torch.bool, found torch.float32"
  seed: 2367969170
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[] = input
    any_1 = aten.any.default(x)
    return any_1
  examples:
    x: f32[]
