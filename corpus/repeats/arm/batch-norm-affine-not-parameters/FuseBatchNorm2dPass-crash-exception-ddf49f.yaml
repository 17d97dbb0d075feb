version: 1
name: executorch.backends.arm._passes.fuse_batch_norm2d_pass:FuseBatchNorm2dPass breaks crash/exception
passes: [executorch.backends.arm._passes.fuse_batch_norm2d_pass:FuseBatchNorm2dPass]
dialect: edge
finding:
  rule: crash/exception
  message: "TypeError: new(): data must be a sequence (got NoneType)"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_total_11: f32[1] = buffer(total_11)
    x: f32[1,1] = input
    y: f32[1] = input
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(x, b_total_11, b_total_11, b_total_11, y, 0.1, 0.1)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  examples:
    x: f32[1,1]
    y: f32[1]
