version: 1
name: "A quantised convolution whose weight is an input lowers, and gives other values."
passes: [xnnpack-int8]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -4.580974102020264 at element 0, found -0.28970587253570557; 5 of 5 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,3,4] = input
    y: f32[1,3,2] = input
    conv1d = aten.conv1d.default(x, y, None, [1], [1], [1])
    return conv1d
  examples:
    x: f32[1,3,4]
    y: f32[1,3,2]
