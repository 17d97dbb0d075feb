version: 1
name: executorch.backends.arm._passes.remove_noop_pass:RemoveNoopPass breaks result/dtype
passes: [executorch.backends.arm._passes.remove_noop_pass:RemoveNoopPass]
dialect: edge
finding:
  rule: result/dtype
  node: y
  message: "output 0 after call 1: expected torch.int32, found torch.float32"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i32[1] = input
    y: f32[1] = input
    copy = aten.copy.default(x, y)
    return copy
  examples:
    x: i32[1]
    y: f32[1]
