version: 1
name: "insert_write_back_for_buffers_pass moves its copies to the front of the outputs, so where an earlier mutation needs no copy the outputs no longer match their specs."
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  pass: "fxsmith.upstream:to_executorch"
  rule: result/input-mutation
  reach: wrong-result
  message: expected user input 0 after the call to be f32[1], found i8[1]
  seed: 7
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_layers_0_attn_total: i8[1] = buffer(layers.0.attn.total)
    x: f32[1] = input
    y: f32[1] = input
    _to_copy = aten._to_copy.default(b_layers_0_attn_total)
    return _to_copy as buffer_mutation(layers.0.attn.total), y as input_mutation(x)
  examples:
    x: f32[1]
    y: f32[1]
