version: 1
name: executorch.backends.arm._passes.fuse_batch_norm2d_pass:FuseBatchNorm2dPass breaks crash/exception
passes: [executorch.backends.arm._passes.fuse_batch_norm2d_pass:FuseBatchNorm2dPass]
dialect: edge
finding:
  rule: crash/exception
  message: "RuntimeError: Cannot delete input node x since it is not a parameter, a buffer, nor a lifted tensor constant."
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_w: f32[1] = buffer(w, persistent=False)
    b_lifted_tensor_0: f32[1] = buffer(lifted_tensor_0)
    x: f32[1] = input
    y: f32[1] = input
    z: f32[1,1] = input
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(z, x, y, b_w, b_lifted_tensor_0, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  state:
    lifted_tensor_0: f32[1](1)
  examples:
    x: f32[1]
    y: f32[1]
    z: f32[1,1]
