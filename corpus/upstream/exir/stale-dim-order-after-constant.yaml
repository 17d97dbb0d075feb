version: 1
name: "convert_constant_dim_order_pass makes a constant contiguous and updates only its placeholder, so the calls that read it keep a dim order that they no longer give."
passes: [executorch.exir.passes.convert_constant_dim_order_pass:convert_constant_dim_order_pass]
dialect: core
finding:
  pass: "executorch.exir.passes.convert_constant_dim_order_pass:convert_constant_dim_order_pass"
  rule: meta/dim-order
  reach: isolated
  node: minimum
  message: expected f32[2,2,2,2], found f32[2,2,2,2]{8,1,2,4}
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    c_table: f32[2,2,1,2]{1,2,2,4} = constant(table)
    x: f32[2,1,2,2] = input
    minimum = aten.minimum.default(x, c_table)
    return minimum
  examples:
    x: f32[2,1,2,2]
