version: 1
name: "topk of a channels-last tensor lowers, and the runtime gives other values."
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  reported: "https://github.com/pytorch/executorch/pull/21865"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1.6875 at element 1, found 0.0; 3 of 4 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,2]{8,1,4,2} = input
    r = aten.topk.default(x, 1, 1)
    out = getitem(r, 0)
    return out
