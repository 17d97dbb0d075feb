version: 1
name: "reinplace_pass does not check whether the tensor that it overwrites is also another operand of the same index_put."
passes: [fxsmith.upstream:portable_in_place]
finding:
  pass: "executorch.exir.passes.reinplace:reinplace_pass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 3.375 at element 0, found 2.0; 2 of 4 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    order: i64[4] = input
    doubled = aten.mul.Tensor(x, 2)
    index_put = aten.index_put.default(doubled, [order], doubled)
    return index_put
  examples:
    order: i64[4](3, 2, 1, 0)
