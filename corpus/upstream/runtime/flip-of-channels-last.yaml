version: 1
name: "flip, gather and scatter of a channels-last tensor lower, and the runtime gives other values."
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  reported: "https://github.com/pytorch/executorch/pull/21828"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1.6875 at element 1, found -1.125; 8 of 8 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,2]{8,1,4,2} = input
    out = aten.flip.default(x, [1])
    return out
