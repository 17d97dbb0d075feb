version: 1
name: "executorch.backends.arm._passes.fuse_batch_norm2d_pass:FuseBatchNorm2dPass breaks crash/exception"
passes: [executorch.backends.arm._passes.fuse_batch_norm2d_pass:FuseBatchNorm2dPass]
dialect: edge
finding:
  rule: crash/exception
  message: "RuntimeError: Failed to insert aten__native_batch_norm_legit_no_training_default_conv_weight; Const placeholder nodes must be inserted before user input nodes in the graph."
  seed: 3875866694
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    b_total_16: f32[1] = buffer(total_16, persistent=False)
    b_total_17: f32[1] = buffer(total_17)
    x: f32[1,1] = input
    y: f32[1] = input
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(x, y, None, b_total_16, b_total_17, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  examples:
    x: f32[1,1]
    y: f32[1]
