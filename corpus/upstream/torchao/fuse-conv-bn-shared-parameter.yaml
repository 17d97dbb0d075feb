version: 1
name: "Batch-norm folding overwrites the convolution's weight and bias under their own names, so every other reader of them sees the folded values."
passes: [xnnpack-int8]
finding:
  pass: "torchao.quantization.pt2e.utils:_fuse_conv_bn_"
  rule: result/values
  reach: wrong-result
  node: dequantize_per_tensor_5
  message: expected output 0 to have 1.0625 at element 0, found 3.3124849796295166; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_bias: f32[1,1,1,1] requires_grad = parameter(bias)
    p_weight_1: f32[1] requires_grad = parameter(weight)
    b_total: f32[1] = buffer(total)
    b_total_12: f32[1] = buffer(total_12)
    b_cache: f32[1] = buffer(cache)
    b_total_14: f32[1] = buffer(total_14)
    x: f32[1,1] = input
    y: f32[1,1,1,1] = input
    conv_transpose2d = aten.conv_transpose2d.input(y, p_bias, p_weight_1)
    batch_norm = aten.batch_norm.default(conv_transpose2d, b_total, b_total_12, b_cache, b_total_14, False, 0.1, 1e-05, False)
    add_ = aten.add_.Tensor(x, p_weight_1)
    return x, batch_norm
  examples:
    x: f32[1,1]
    y: f32[1,1,1,1]
