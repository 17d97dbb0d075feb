version: 1
name: torchao.quantization.pt2e.quantize_pt2e:prepare_pt2e breaks crash/exception
passes: [torchao.quantization.pt2e.quantize_pt2e:prepare_pt2e]
dialect: aten
finding:
  rule: crash/exception
  message: 'KeyError: "attribute ''total'' already exists"'
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_bias: f32[1,1,1,1] requires_grad = parameter(bias)
    p_bias_8: f32[1] requires_grad = parameter(bias_8)
    b_total: f32[1] = buffer(total, persistent=False)
    b_total_9: f32[1] = buffer(total_9)
    b_cache: f32[1] = buffer(cache)
    c_table_7: f32[1] = constant(table_7)
    x: f32[1,1,1,1] = input
    conv_transpose2d = aten.conv_transpose2d.input(x, p_bias, b_total)
    batch_norm = aten.batch_norm.default(conv_transpose2d, c_table_7, p_bias_8, b_total_9, b_cache, False, 0.1, 1e-05, False)
    return batch_norm
  examples:
    x: f32[1,1,1,1]
