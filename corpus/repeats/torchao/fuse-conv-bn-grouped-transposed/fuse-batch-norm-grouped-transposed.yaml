version: 1
name: "executorch.backends.xnnpack._passes.fuse_batch_norm:FuseBatchNormPass breaks crash/exception"
passes: [executorch.backends.xnnpack._passes.fuse_batch_norm:FuseBatchNormPass]
dialect: edge
finding:
  reported: "https://github.com/pytorch/pytorch/issues/180995"
  rule: crash/exception
  message: "RuntimeError: The size of tensor a (2) must match the size of tensor b (4) at non-singleton dimension 1"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    p_bias: f32[4] requires_grad = parameter(bias)
    b_cache: f32[4] = buffer(cache, persistent=False)
    b_cache_7: f32[4] = buffer(cache_7)
    c_table_2: f32[4,2,1,1] = constant(table_2)
    c_table_6: f32[4] = constant(table_6)
    x: f32[2,4,2,2] = input
    convolution = aten.convolution.default(x, c_table_2, None, [1, 1], [0, 0], [1, 1], True, [0, 0], 2)
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(convolution, b_cache, p_bias, c_table_6, b_cache_7, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  state:
    cache_7: f32[4](1, 2.5, 0.5, 1)
  examples:
    x: f32[2,4,2,2]
