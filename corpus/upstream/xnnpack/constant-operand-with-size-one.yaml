version: 1
name: "A one-dimensional convolution of a stored tensor whose dimension of size 1 has another stride gives other values."
passes: [xnnpack]
dialect: aten
finding:
  pass: "executorch.backends.xnnpack._passes.channels_last_tagged_reshape_pass:ChannelsLastTaggedReshapePass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -1.6953125 at element 1, found 1.4453125; 4 of 8 elements differ
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    p_bias: f32[2,1,1] requires_grad = parameter(bias)
    b_cache: f32[2,1,2]{2,1,1} = buffer(cache)
    b_total: f32[2] = buffer(total, persistent=False)
    convolution = aten.convolution.default(b_cache, p_bias, b_total, [1], [0], [1], False, [0], 1)
    return convolution
