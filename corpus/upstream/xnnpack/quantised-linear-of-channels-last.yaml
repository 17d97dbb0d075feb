version: 1
name: "A quantised linear layer of a channels-last input lowers, and gives other values."
passes: [xnnpack-int8]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -1.3407665491104126 at element 3, found 0.10958188772201538; 7 of 8 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    w: f32[2,2] = parameter
    x: f32[1,2,2,2]{8,1,4,2} = input
    out = aten.linear.default(x, w)
    return out
