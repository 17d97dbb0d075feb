version: 1
name: executorch.exir.passes.reinplace:reinplace_pass breaks result/values
passes: [executorch.exir.passes.reinplace:reinplace_pass]
dialect: edge
finding:
  rule: result/values
  reach: wrong-result
  node: aten_bitwise_and_scalar
  message: expected output 1 to have 0 at element 1, found 1; 2 of 8 elements differ
  seed: 33
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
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
