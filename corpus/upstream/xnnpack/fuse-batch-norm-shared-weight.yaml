version: 1
name: "create_constant_placeholder gives back an existing node of the same name and drops the new data, so a convolution that is shared gets the first batch norm's values every time."
passes: [xnnpack]
dialect: aten
finding:
  pass: "executorch.backends.xnnpack._passes.fuse_batch_norm:FuseBatchNormPass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 7.226307392120361 at element 2, found -10.282142639160156; 4 of 4 elements differ
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_bias: f32[2] requires_grad = parameter(bias)
    p_weight: f32[2] requires_grad = parameter(weight)
    b_total: f32[2] = buffer(total)
    b_total_7: f32[2] = buffer(total_7, persistent=False)
    c_table: f32[2,2] = constant(table)
    x: f32[2,2] = input
    linear = aten.linear.default(x, c_table)
    batch_norm = aten.batch_norm.default(linear, p_bias, p_weight, b_total, b_total_7, False, 0.1, 1e-05, False)
    linear_1 = aten.linear.default(batch_norm, c_table)
    batch_norm_1 = aten.batch_norm.default(linear_1, p_weight, p_bias, b_total, b_total_7, False, 0.1, 1e-05, False)
    return batch_norm_1
  state:
    bias: f32[2] requires_grad(1.791, 0.759)
    weight: f32[2] requires_grad(-1.055, 1.286)
    total: f32[2](2.125, 1.1875)
    total_7: f32[2](0.583, 1.684)
    table: f32[2,2](0.282, 0.081, -0.4, 1.651)
  examples:
    x: f32[2,2](-0.125, 1.6875, 0.3125, -1.5625)
