version: 1
name: executorch.backends.arm._passes.scalars_to_attribute_pass:ScalarsToAttributePass breaks result/shape
passes: [executorch.backends.arm._passes.scalars_to_attribute_pass:ScalarsToAttributePass]
dialect: aten
finding:
  rule: result/shape
  reach: wrong-result
  node: sub
  message: expected output 0 to be f32[], found f32[1]
  seed: 1106064637
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[] = input
    sub = aten.sub.Tensor(x, 2)
    return sub
  examples:
    x: f32[]
