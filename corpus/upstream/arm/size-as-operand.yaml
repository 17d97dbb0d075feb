version: 1
name: "ScalarsToAttributePass takes every operand that is a node for a tensor, and a dynamic size is none."
passes: [executorch.backends.arm._passes.scalars_to_attribute_pass:ScalarsToAttributePass]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.scalars_to_attribute_pass:ScalarsToAttributePass"
  rule: crash/exception
  reach: isolated
  message: 'TypeError: Expected a FakeTensor in meta["val"] of node sym_size, but got SymInt'
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  symbols:
    s1: {min: 2, max: 8, hint: 4}
  graph: |
    x: f32[s1,1,1,1] = input
    y: f32[1,1] = input
    z: f32[1,1] = input
    add = aten.add.Tensor(y, 0)
    sym_size = aten.sym_size.int(x, 0)
    sub = aten.sub.Tensor(z, sym_size)
    return sub, add
  examples:
    x: f32[4,1,1,1]
    y: f32[1,1]
    z: f32[1,1]
