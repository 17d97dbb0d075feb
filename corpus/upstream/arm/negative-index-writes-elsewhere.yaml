version: 1
name: "RewriteIndexPutPass multiplies indices into a flat one without wrapping negative ones, which then write another element."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "tosa-reference-model"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -0.9375 at element 3, found 1.6875; 2 of 4 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    i: i32[1] = input
    j: i32[1] = input
    v: f32[1] = input
    out = aten.index_put.default(x, [i, j], v)
    return out
  examples:
    i: i32[1]
    j: i32[1](-1)
