version: 1
name: "PyTorch's fuse_conv_bn_weights scales a transposed convolution's weight along dimension 1 without regard to groups, and raises."
passes: [xnnpack-int8]
finding:
  pass: "torchao.quantization.pt2e.utils:_fuse_conv_bn_"
  reported: "https://github.com/pytorch/pytorch/issues/180995"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: The size of tensor a (2) must match the size of tensor b (4) at non-singleton dimension 1"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_weight: f32[2,2,2,2,2] requires_grad = parameter(weight)
    p_bias: f32[4] requires_grad = parameter(bias)
    p_bias_15: f32[4] requires_grad = parameter(bias_15)
    p_bias_16: f32[4] = parameter(bias_16)
    p_bias_17: f32[4] = parameter(bias_17)
    x: f32[2,2,2,2,2] = input
    conv_transpose3d = aten.conv_transpose3d.input(x, p_weight, None, [1, 1, 1], [1, 1, 1], [0, 0, 0], 2)
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(conv_transpose3d, p_bias, p_bias_15, p_bias_16, p_bias_17, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  state:
    bias_17: f32[4](1, 1.5, 0.5, 0.5)
  examples:
    x: f32[2,2,2,2,2]
