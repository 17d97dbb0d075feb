version: 1
name: "FuseBatchNormWithConvPass.can_fuse checks that the two weights are stored tensors, but not the biases or the running statistics that it then reads."
passes: [executorch.backends.transforms.fuse_batch_norm_with_conv:FuseBatchNormWithConvPass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.fuse_batch_norm_with_conv:FuseBatchNormWithConvPass"
  rule: crash/exception
  reach: isolated
  message: "RuntimeError: unsupported param type, placeholder."
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_bias_19: f32[1] requires_grad = parameter(bias_19)
    c_table_16: f32[1,1,1,1] = constant(table_16)
    x: f32[1] = input
    y: f32[1] = input
    z: f32[1,1,1,1] = input
    x_1: f32[1] = input
    y_1: f32[1] = input
    convolution = aten.convolution.default(z, c_table_16, x, [1, 1], [1, 0], [1, 1], False, [0, 0], 1)
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(convolution, p_bias_19, x_1, y, y_1, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  examples:
    x: f32[1]
    x_1: f32[1]
    y: f32[1]
    y_1: f32[1]
    z: f32[1,1,1,1]
