version: 1
name: "DecomposeBatchNorm gives its new calls no metadata, then reads that metadata when a second batch norm follows the first."
passes: [xnnpack]
finding:
  pass: "executorch.backends.xnnpack._passes.decompose_batch_norm:DecomposeBatchNorm"
  rule: crash/exception
  reach: fails
  message: "KeyError: 'val'"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    p_weight: f32[1] requires_grad = parameter(weight)
    p_bias: f32[1] = parameter(bias)
    p_bias_12: f32[1] = parameter(bias_12)
    p_bias_15: f32[1] requires_grad = parameter(bias_15)
    p_bias_16: f32[1] = parameter(bias_16)
    p_weight_17: f32[1] = parameter(weight_17)
    x: f32[1,1] = input
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(x, p_weight, p_bias, p_bias_12, p_bias, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    _native_batch_norm_legit_no_training_1 = aten._native_batch_norm_legit_no_training.default(getitem, p_bias_15, p_bias_16, p_bias_16, p_weight_17, 0.1, 1e-05)
    getitem_1 = getitem(_native_batch_norm_legit_no_training_1, 0)
    return getitem_1
  state:
    weight_17: f32[1](2.5)
  examples:
    x: f32[1,1]
