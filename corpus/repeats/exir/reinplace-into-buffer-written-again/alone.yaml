version: 1
name: executorch.exir.passes.reinplace:reinplace_pass breaks result/values
passes: [executorch.exir.passes.reinplace:reinplace_pass]
dialect: edge
finding:
  rule: result/values
  reach: wrong-result
  node: aten_index_put__default
  message: expected output 0 to have 1.25 at element 0, found 1.0; 1 of 1 elements differ
  seed: 4
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_total: f32[1] = buffer(total, persistent=False)
    x: f32[1] = input
    y: i64[1] = input
    z: f32[1] = input
    index_put = aten.index_put.default(b_total, [y], z)
    return x as buffer_mutation(total), index_put
  examples:
    x: f32[1]
    y: i64[1](0)
    z: f32[1]
