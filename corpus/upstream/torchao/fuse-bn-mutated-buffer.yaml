version: 1
name: "Batch-norm folding takes the first value of a buffer although the program mutates that buffer."
passes: [xnnpack-int8]
finding:
  pass: "torchao.quantization.pt2e.utils:_fuse_linear_bn_"
  rule: result/values
  reach: wrong-result
  node: dequantize_per_tensor_2
  message: expected output 0 of a second call to have 6.512844562530518 at element 0, found 2.851670026779175; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_lifted_tensor_1: f32[1,1] requires_grad = parameter(lifted_tensor_1)
    b_cache: f32[1] = buffer(cache)
    b_cache_11: f32[1] = buffer(cache_11, persistent=False)
    b_cache_12: f32[1] = buffer(cache_12)
    b_cache_13: f32[1] = buffer(cache_13, persistent=False)
    x: f32[1] = input
    y: f32[1,1] = input
    linear = aten.linear.default(y, p_lifted_tensor_1)
    batch_norm = aten.batch_norm.default(linear, b_cache, b_cache_11, b_cache_12, b_cache_13, False, 0.1, 1e-05, False)
    copy_ = aten.copy_.default(b_cache, x)
    return batch_norm
  state:
    cache_13: f32[1](0.5)
  examples:
    x: f32[1]
    y: f32[1,1]
