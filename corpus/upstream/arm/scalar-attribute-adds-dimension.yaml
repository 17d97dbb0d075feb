version: 1
name: "ScalarsToAttributePass gives a number at least one dimension, so a result without dimensions gains one."
passes: [tosa-int]
finding:
  pass: "executorch.backends.arm._passes.scalars_to_attribute_pass:ScalarsToAttributePass"
  rule: result/shape
  reach: wrong-result
  node: dequantize_per_tensor_2
  message: expected output 0 to be f32[], found f32[1]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[] = input
    sub = aten.sub.Tensor(x, 2)
    return sub
  examples:
    x: f32[]
