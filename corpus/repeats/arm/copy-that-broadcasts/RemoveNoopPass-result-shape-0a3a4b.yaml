version: 1
name: executorch.backends.arm._passes.remove_noop_pass:RemoveNoopPass breaks result/shape
passes: [executorch.backends.arm._passes.remove_noop_pass:RemoveNoopPass]
dialect: edge
finding:
  rule: result/shape
  node: x
  message: "output 0 after call 1: expected [1, 1], found [1]"
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    y: f32[1,1] = input
    copy = aten.copy.default(y, x)
    return copy
  examples:
    x: f32[1]
    y: f32[1,1]
