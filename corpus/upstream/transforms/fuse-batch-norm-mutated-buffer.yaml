version: 1
name: "FuseBatchNormWithConvPass folds the first value of a buffer into the weights although the program mutates that buffer."
passes: [executorch.backends.transforms.fuse_batch_norm_with_conv:FuseBatchNormWithConvPass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.fuse_batch_norm_with_conv:FuseBatchNormWithConvPass"
  rule: result/values
  reach: isolated
  node: aten_convolution_default
  message: expected output 0 of a second call to have 2.0468568801879883 at element 4, found -4.6562347412109375; 9 of 9 elements differ
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_bias: f32[1,1,1,1] requires_grad = parameter(bias)
    b_cache: f32[1] = buffer(cache)
    b_total: f32[1] = buffer(total, persistent=False)
    b_total_6: f32[1] = buffer(total_6)
    b_total_7: f32[1] = buffer(total_7)
    b_cache_8: f32[1] = buffer(cache_8, persistent=False)
    x: f32[1,1,1,1] = input
    y: f32[1] = input
    convolution = aten.convolution.default(x, p_bias, b_cache, [1, 1], [1, 1], [1, 1], False, [0, 0], 1)
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(convolution, b_total, b_total_6, b_total_7, b_cache_8, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return y as buffer_mutation(total), getitem
  state:
    cache_8: f32[1](1)
  examples:
    x: f32[1,1,1,1]
    y: f32[1]
