version: 1
name: executorch.backends.arm._passes.scalars_to_attribute_pass:ScalarsToAttributePass breaks result/values
passes: [executorch.backends.arm._passes.scalars_to_attribute_pass:ScalarsToAttributePass]
dialect: aten
finding:
  rule: result/values
  reach: wrong-result
  node: sub_1
  message: expected output 0 to have -2.9000000953674316 at element 0, found -0.8999999761581421; 1 of 1 elements differ
  seed: 2367969170
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    rsub = aten.rsub.Scalar(x, 0.1, 3.0)
    return rsub
  examples:
    x: f32[1]
