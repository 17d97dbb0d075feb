version: 1
name: torchao.quantization.pt2e.utils:_fuse_conv_bn_ breaks crash/exception
passes: [torchao.quantization.pt2e.utils:_fuse_conv_bn_]
dialect: aten
finding:
  rule: crash/exception
  message: 'KeyError: "attribute ''cache_10'' already exists"'
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_bias: f32[1,1,1,1] requires_grad = parameter(bias)
    p_weight: f32[1] requires_grad = parameter(weight)
    b_cache_10: f32[1] = buffer(cache_10, persistent=False)
    b_7_14: f32[1] = buffer(7_14)
    b_cache_15: f32[1] = buffer(cache_15)
    c_table: f32[1] = constant(table)
    x: f32[1,1,1,1] = input
    conv2d = aten.conv2d.default(x, p_bias, b_cache_10)
    batch_norm = aten.batch_norm.default(conv2d, c_table, p_weight, b_7_14, b_cache_15, False, 0.1, 1e-05, False)
    return batch_norm
  state:
    cache_15: f32[1](2)
  examples:
    x: f32[1,1,1,1]
