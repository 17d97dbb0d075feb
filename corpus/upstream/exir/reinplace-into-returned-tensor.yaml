version: 1
name: "reinplace_pass counts only calls as later readers, not the output node, so it overwrites a tensor that the program also returns."
passes: [fxsmith.upstream:portable_in_place]
finding:
  pass: "executorch.exir.passes.reinplace:reinplace_pass"
  rule: result/values
  reach: wrong-result
  message: expected output 1 to have 0 at element 1, found 1; 2 of 8 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i64[1] = input
    y: i8[2,2,1] = input
    z: i8[2,2,2] = input
    bitwise_and = aten.bitwise_and.Scalar(z, 5)
    index_put = aten.index_put.default(bitwise_and, [None, None, x], y)
    return index_put, bitwise_and
  examples:
    x: i64[1]
    y: i8[2,2,1]
    z: i8[2,2,2]
