version: 1
name: "ConvertConv1dToConv2dPass adds a dimension to a stored weight although the program writes to that buffer."
passes: [executorch.backends.transforms.convert_conv1d_to_conv2d_pass:ConvertConv1dToConv2dPass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.convert_conv1d_to_conv2d_pass:ConvertConv1dToConv2dPass"
  rule: mutation/shape
  reach: isolated
  node: z
  message: expected a tensor that broadcasts to 'cache', which is f32[2,2,1,1], found f32[2,2,1]
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_cache: f32[2,2,1] = buffer(cache)
    x: f32[2] = input
    y: f32[2,2,1] = input
    z: f32[2,2,1] = input
    convolution = aten.convolution.default(y, b_cache, x, [1], [1], [1], False, [0], 1)
    return z as buffer_mutation(cache), convolution
  examples:
    x: f32[2]
    y: f32[2,2,1]
    z: f32[2,2,1]
