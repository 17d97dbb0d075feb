version: 1
name: "Folding into a linear layer multiplies by the batch norm's weight even when there is none, and raises."
passes: [torchao.quantization.pt2e.utils:_fuse_linear_bn_]
dialect: aten
finding:
  pass: "torchao.quantization.pt2e.utils:_fuse_linear_bn_"
  reported: "https://github.com/pytorch/pytorch/issues/122183"
  rule: crash/exception
  reach: isolated
  message: "TypeError: unsupported operand type(s) for *: 'NoneType' and 'Tensor'"
  seed: 4
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_weight: f32[1] requires_grad = parameter(weight)
    b_cache_14: f32[1,1] = buffer(cache_14)
    b_cache_17: f32[1] = buffer(cache_17)
    c_table_18: f32[1] = constant(table_18)
    x: f32[1,1] = input
    linear = aten.linear.default(x, b_cache_14)
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(linear, None, p_weight, b_cache_17, c_table_18, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  state:
    table_18: f32[1](2)
  examples:
    x: f32[1,1]
