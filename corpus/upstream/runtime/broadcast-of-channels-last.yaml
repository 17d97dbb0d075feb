version: 1
name: "An add that broadcasts one channels-last tensor over another lowers, and the runtime gives other values."
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1.5 at element 5, found 2.625; 4 of 12 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,1]{4,1,2,2} = input
    y: f32[1,2,2,3]{12,1,6,2} = input
    out = aten.add.Tensor(y, x)
    return out
