version: 1
name: "The remainder of integers takes the sign of the dividend, as in C, and not that of the divisor."
tags: [common]
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -1 at element 0, found 1; 2 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i64[2] = input
    y: i64[2] = input
    out = aten.remainder.Tensor(x, y)
    return out
  examples:
    x: i64[2](7, -7)
    y: i64[2](-2, 2)
