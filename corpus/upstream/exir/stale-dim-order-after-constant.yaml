version: 1
name: "convert_constant_dim_order_pass makes a constant contiguous and updates only its placeholder, so the calls that read it keep a dim order that they no longer give."
passes: [portable]
finding:
  pass: "executorch.exir.passes.convert_constant_dim_order_pass:convert_constant_dim_order_pass"
  rule: result/input-mutation
  reach: wrong-result
  message: expected user input 0 after the call to be f32[2,1,2,2], found f32[3,1,1]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_cache: f32[3,1,1] = buffer(cache)
    b_cache_8: f32[3,1,1] = buffer(cache_8)
    b_total: f32[2,1,2,2] = buffer(total)
    c_table: f32[2,2,1,2]{1,2,2,4} = constant(table)
    x: f32[2,1,2,2] = input
    y: f32[1,3,1]{1,1,1} = input
    minimum = aten.minimum.default(x, c_table)
    add = aten.add.Scalar(minimum, 2)
    permute = aten.permute.default(y, [1, 2, 0])
    return b_cache_8 as buffer_mutation(cache), b_total as input_mutation(x), add, permute, minimum
  state:
    cache: f32[3,1,1](-84, 28, 56)
    cache_8: f32[3,1,1](0.54, -0.963, -0.436)
    total: f32[2,1,2,2](-1.375, 0.6875, -1.8125, -1.8125, 1, 1.25, 1.1875, 0.6875)
  examples:
    x: f32[2,1,2,2]
    y: f32[1,3,1]{1,1,1}(-1.881, -0.308, 1.681)
