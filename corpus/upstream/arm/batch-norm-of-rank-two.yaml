version: 1
name: "FuseBatchNorm2dPass turns a lone batch norm of any rank but 3 into a two-dimensional convolution."
tags: [common]
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.fuse_batch_norm2d_pass:FuseBatchNorm2dPass"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: Expected 4-dimensional input for 4-dimensional weight [1, 1, 1, 1], but got 2-dimensional input of size [1, 1] instead"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    p_bias_10: f32[1] requires_grad = parameter(bias_10)
    b_total: f32[1] = buffer(total)
    b_cache: f32[1] = buffer(cache, persistent=False)
    c_table_11: f32[1] = constant(table_11)
    x: f32[1,1] = input
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(x, p_bias_10, c_table_11, b_total, b_cache, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  examples:
    x: f32[1,1]
