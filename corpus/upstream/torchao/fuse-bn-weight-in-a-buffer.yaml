version: 1
name: "Batch-norm folding stores the folded weight as a parameter whatever it was, which raises for a weight that is a buffer."
passes: [xnnpack-int8]
finding:
  pass: "torchao.quantization.pt2e.utils:_fuse_linear_bn_"
  rule: crash/exception
  reach: fails
  message: 'KeyError: "attribute ''total_15'' already exists"'
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_weight_18: f32[1] requires_grad = parameter(weight_18)
    p_weight_19: f32[1] requires_grad = parameter(weight_19)
    b_total_15: f32[1,1] = buffer(total_15)
    b_cache: f32[1] = buffer(cache)
    b_total_21: f32[1] = buffer(total_21)
    x: f32[1,1] = input
    linear = aten.linear.default(x, b_total_15)
    batch_norm = aten.batch_norm.default(linear, p_weight_18, p_weight_19, b_cache, b_total_21, False, 0.1, 1e-05, False)
    return batch_norm
  examples:
    x: f32[1,1]
