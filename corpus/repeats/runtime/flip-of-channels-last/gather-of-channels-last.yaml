version: 1
name: "gather from a channels-last tensor lowers, and the runtime gives other values."
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  reported: "https://github.com/pytorch/executorch/pull/21828"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.6875 at element 0, found 0.3125; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,2]{8,1,4,2} = input
    i: i64[1,1,1,1] = input
    out = aten.gather.default(x, 1, i)
    return out
  examples:
    i: i64[1,1,1,1]
