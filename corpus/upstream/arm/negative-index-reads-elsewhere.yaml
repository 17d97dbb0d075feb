version: 1
name: "Index tensors are multiplied into one flat index without wrapping negative ones, which then read another element."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "tosa-reference-model"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1.6875 at element 0, found 0.6875; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    i: i32[1] = input
    j: i32[1] = input
    out = aten.index.Tensor(x, [i, j])
    return out
  examples:
    i: i32[1]
    j: i32[1](-1)
