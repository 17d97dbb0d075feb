version: 1
name: "A convolution whose result is subtracted from an input gives other values than the two calls give alone."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 3.53125 at element 0, found 1.75; 4 of 4 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    w: f32[2,1,2] = parameter
    b: f32[2] = parameter
    x: f32[2,1,2] = input
    y: f32[2,2,1] = input
    z = aten.conv1d.default(x, w, b)
    out = aten.sub.Tensor(y, z)
    return out
