version: 1
name: "FuseBatchNorm2dPass checks that the convolution's weight is a placeholder and then reads it as a parameter, which an input or a buffer is not."
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.fuse_batch_norm2d_pass:FuseBatchNorm2dPass"
  rule: crash/exception
  reach: fails
  message: "TypeError: new(): data must be a sequence (got NoneType)"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    b_total: f32[1] = buffer(total)
    b_total_9: f32[1] = buffer(total_9)
    x: f32[1] = input
    y: f32[1,1,1,1] = input
    z: f32[1] = input
    x_1: f32[1,1,1,1] = input
    convolution = aten.convolution.default(x_1, y, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1)
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(convolution, x, z, b_total, b_total_9, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  state:
    total_9: f32[1](1)
  examples:
    x: f32[1]
    x_1: f32[1,1,1,1]
    y: f32[1,1,1,1]
    z: f32[1]
