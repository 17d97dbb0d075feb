version: 1
name: "executorch.backends.xnnpack._passes.decompose_batch_norm:DecomposeBatchNorm breaks result/values"
tags: [silent]
passes: [executorch.backends.xnnpack._passes.decompose_batch_norm:DecomposeBatchNorm]
dialect: edge
finding:
  rule: result/values
  node: aten_convolution_default_1
  message: "output 1 after call 1: expected -0.6308201551437378 at [0, 0, 0], found 4.147186756134033 (rtol 2e-06, atol 3.1e-06)"
  seed: 2
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    p_lifted_tensor_1_3: f32[1] = parameter(lifted_tensor_1_3)
    b_cache_21: f32[1] = buffer(cache_21, persistent=False)
    b_cache_23: f32[1] = buffer(cache_23, persistent=False)
    c_lifted_tensor_1: f32[1] = constant(lifted_tensor_1)
    c_table: f32[1] = constant(table)
    c_table_22: f32[1] = constant(table_22)
    x: f32[1,1,1] = input
    y: f32[1,1] = input
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(y, None, c_lifted_tensor_1, p_lifted_tensor_1_3, c_table, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    _native_batch_norm_legit_no_training_1 = aten._native_batch_norm_legit_no_training.default(x, None, b_cache_21, c_table_22, b_cache_23, 0.1, 0.001)
    getitem_1 = getitem(_native_batch_norm_legit_no_training_1, 0)
    return getitem, getitem_1
  state:
    table: f32[1](0.5)
  examples:
    x: f32[1,1,1]
    y: f32[1,1]
