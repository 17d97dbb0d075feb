version: 1
name: "A bilinear resize to a size of 1 takes the first element and not the middle."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.984375 at element 0, found 1.0; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,1,2,2] = input
    out = aten.upsample_bilinear2d.vec(x, [1, 1], False, None)
    return out
