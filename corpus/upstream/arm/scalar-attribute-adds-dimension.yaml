version: 1
name: "ScalarsToAttributePass gives a number at least one dimension, so a result without dimensions gains one."
passes: [executorch.backends.arm._passes.scalars_to_attribute_pass:ScalarsToAttributePass]
dialect: aten
finding:
  rule: result/shape
  node: sub
  message: "output 0 after call 1: expected [], found [1]"
  seed: 1106064637
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  dialect: aten
  graph: |
    x: f32[] = input
    sub = aten.sub.Tensor(x, 2)
    return sub
  examples:
    x: f32[]
