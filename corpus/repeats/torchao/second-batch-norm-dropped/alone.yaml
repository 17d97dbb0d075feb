version: 1
name: torchao.quantization.pt2e.utils:_fuse_linear_bn_ breaks result/values
passes: [torchao.quantization.pt2e.utils:_fuse_linear_bn_]
dialect: aten
finding:
  rule: result/values
  reach: wrong-result
  node: linear
  message: expected output 0 to have -3.329416275024414 at element 0, found 0.32084375619888306; 1 of 1 elements differ
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_bias: f32[1,1] requires_grad = parameter(bias)
    p_weight: f32[1] requires_grad = parameter(weight)
    p_bias_16: f32[1] requires_grad = parameter(bias_16)
    b_cache: f32[1] = buffer(cache)
    b_cache_14: f32[1] = buffer(cache_14)
    c_table: f32[1] = constant(table)
    c_lifted_tensor_1: f32[1] = constant(lifted_tensor_1)
    x: f32[1,1] = input
    linear = aten.linear.default(x, p_bias)
    batch_norm = aten.batch_norm.default(linear, c_table, p_weight, b_cache, b_cache_14, False, 0.1, 1e-05, False)
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(batch_norm, None, p_bias_16, c_lifted_tensor_1, b_cache, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  state:
    cache_14: f32[1](1.5)
  examples:
    x: f32[1,1]
