version: 1
name: "create_constant_placeholder gives back an existing node of the same name and drops the new data, so a convolution that is shared gets the first batch norm's values every time."
passes: [executorch.backends.xnnpack._passes.fuse_batch_norm:FuseBatchNormPass]
dialect: edge
finding:
  pass: "executorch.backends.xnnpack._passes.fuse_batch_norm:FuseBatchNormPass"
  rule: result/values
  reach: unknown
  node: aten_convolution_default_1
  message: expected output 1 to have -1.381443977355957 at element 0, found -0.3705047070980072; 1 of 1 elements differ
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_bias: f32[1,1,1] requires_grad = parameter(bias)
    p_bias_17: f32[1] requires_grad = parameter(bias_17)
    p_weight_25: f32[1] requires_grad = parameter(weight_25)
    b_cache_19: f32[1] = buffer(cache_19)
    b_W: f32[1] = buffer(W, persistent=False)
    b_cache_26: f32[1] = buffer(cache_26)
    c_table_18: f32[1] = constant(table_18)
    x: f32[1,1,1] = input
    y: f32[1,1,1] = input
    convolution = aten.convolution.default(x, p_bias, None, [1], [0], [1], False, [0], 1)
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(convolution, p_bias_17, c_table_18, b_cache_19, b_W, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    convolution_1 = aten.convolution.default(y, p_bias, None, [1], [0], [1], False, [0], 1)
    _native_batch_norm_legit_no_training_1 = aten._native_batch_norm_legit_no_training.default(convolution_1, p_weight_25, c_table_18, b_cache_26, b_W, 0.1, 1e-05)
    getitem_1 = getitem(_native_batch_norm_legit_no_training_1, 0)
    return getitem, getitem_1
  state:
    W: f32[1](2)
  examples:
    x: f32[1,1,1]
    y: f32[1,1,1]
