version: 1
name: "A quantised neg whose result is joined to another tensor gives other values."
passes: [tosa-int]
dialect: aten
finding:
  pass: "tosa-reference-model"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -0.6908389925956726 at element 5, found -1.5286649465560913; 3 of 8 elements differ
  seed: 77
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    y: f32[2,2] = input
    neg = aten.neg.default(x)
    cat = aten.cat.default([y, neg])
    return cat
  examples:
    x: f32[2,2]
    y: f32[2,2]
