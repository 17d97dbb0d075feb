version: 1
name: "FuseBatchNormPass.can_fuse checks that the two weights are stored tensors, but not the bias or the statistics that it then reads."
passes: [executorch.backends.xnnpack._passes.fuse_batch_norm:FuseBatchNormPass]
dialect: edge
finding:
  pass: "executorch.backends.xnnpack._passes.fuse_batch_norm:FuseBatchNormPass"
  rule: crash/exception
  reach: isolated
  message: "RuntimeError: unsupported param type, placeholder."
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_weight: f32[1] requires_grad = parameter(weight)
    p_bias: f32[1] requires_grad = parameter(bias)
    b_total: f32[1,1,1,1] = buffer(total)
    x: f32[1] = input
    y: f32[1] = input
    z: f32[1,1,1,1] = input
    x_1: f32[1] = input
    convolution = aten.convolution.default(z, b_total, p_weight, [1, 1], [1, 1], [1, 2], False, [0, 0], 1)
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(convolution, p_bias, y, x_1, x, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  examples:
    x: f32[1]
    x_1: f32[1]
    y: f32[1]
    z: f32[1,1,1,1]
