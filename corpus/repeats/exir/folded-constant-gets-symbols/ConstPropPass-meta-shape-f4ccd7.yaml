version: 1
name: executorch.exir.passes.const_prop_pass:ConstPropPass breaks meta/shape
passes: [executorch.exir.passes.const_prop_pass:ConstPropPass]
dialect: edge
finding:
  rule: meta/shape
  node: aten_sub_tensor
  message: expected f32[s53,s19,s19], found f32[2,3,3]
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: u8[1] = input
    rand = aten.rand.default([2, 3, 3])
    sub = aten.sub.Tensor(rand, -1)
    return x, sub
  examples:
    x: u8[1]
