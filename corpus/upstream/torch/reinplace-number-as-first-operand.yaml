version: 1
name: "reinplace reads the metadata of a call's first argument without checking that it is a node, so a number there raises."
passes: [torch.fx.passes.reinplace:reinplace]
dialect: core
finding:
  pass: "torch.fx.passes.reinplace:reinplace"
  rule: crash/exception
  reach: unknown
  message: "AttributeError: 'float' object has no attribute 'meta'"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    add = aten.add.Tensor(2.0, x)
    return add
  examples:
    x: f32[1]
