version: 1
name: "_fuse_conv_bn_ folds a batch norm into a convolution without checking for other users, which then read the normalised result."
tags: [common]
passes: [xnnpack-int8]
finding:
  pass: "torchao.quantization.pt2e.utils:_fuse_conv_bn_"
  rule: result/values
  reach: wrong-result
  node: dequantize_per_tensor_2
  message: expected output 0 to have 0.125 at element 0, found -2.5475168228149414; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_bias: f32[1,1,1,1] requires_grad = parameter(bias)
    b_total: f32[1] = buffer(total)
    b_total_12: f32[1] = buffer(total_12)
    b_total_13: f32[1] = buffer(total_13)
    b_cache_14: f32[1] = buffer(cache_14)
    x: f32[1,1,1,1] = input
    conv_transpose2d = aten.conv_transpose2d.input(x, p_bias)
    batch_norm = aten.batch_norm.default(conv_transpose2d, b_total, b_total_12, b_total_13, b_cache_14, False, 0.1, 1e-05, False)
    return conv_transpose2d, batch_norm
  state:
    cache_14: f32[1](0.5)
  examples:
    x: f32[1,1,1,1]
