version: 1
name: "log_softmax of a channels-last tensor lowers, and the runtime gives other values."
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -3.701634407043457 at element 8, found -0.8548405170440674; 18 of 18 elements differ
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,3,2,3]{18,1,9,3} = input
    log_softmax = aten.log_softmax.int(x, 1) @ layers.1
    return log_softmax
  examples:
    x: f32[1,3,2,3]{18,1,9,3}
