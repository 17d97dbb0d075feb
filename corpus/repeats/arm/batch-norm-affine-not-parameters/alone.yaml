version: 1
name: executorch.backends.arm._passes.fuse_batch_norm2d_pass:FuseBatchNorm2dPass breaks result/values
passes: [executorch.backends.arm._passes.fuse_batch_norm2d_pass:FuseBatchNorm2dPass]
dialect: edge
finding:
  rule: result/values
  reach: wrong-result
  node: aten_convolution_default
  message: expected output 0 to have -4.079965114593506 at element 0, found -2.579965114593506; 1 of 1 elements differ
  seed: 1601454856
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_weight_13: f32[1] requires_grad = parameter(weight_13)
    b_total: f32[1] = buffer(total, persistent=False)
    b_cache: f32[1] = buffer(cache, persistent=False)
    b_total_16: f32[1] = buffer(total_16, persistent=False)
    x: f32[1,1,1] = input
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(x, p_weight_13, b_total, b_cache, b_total_16, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  examples:
    x: f32[1,1,1]
