version: 1
name: "A quantised relu after a slice_scatter is lost, so negative values pass."
passes: [tosa-int]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.convert_to_clamp_pass:ConvertToClampPass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.0 at element 13, found -1.868204951286316; 7 of 16 elements differ
  seed: 77
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    c_table: f32[2,2,2,2] = constant(table)
    x: f32[2,2,2,2] = input
    slice_scatter = aten.slice_scatter.default(x, c_table, 2, None)
    relu = aten.relu.default(slice_scatter)
    return relu
  examples:
    x: f32[2,2,2,2]
