version: 1
name: "reinplace_pass counts only calls as later readers, not the output node, so it overwrites a tensor that the program also returns."
tags: [silent]
passes: [executorch.exir.passes.reinplace:reinplace_pass]
dialect: edge
finding:
  rule: result/values
  node: aten_bitwise_and_scalar
  message: "output 1 after call 1: expected 0 at [0, 0, 1], found 1"
  seed: 33
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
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
