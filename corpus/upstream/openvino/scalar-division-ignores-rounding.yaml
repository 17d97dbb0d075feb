version: 1
name: "div.Scalar_mode drops its rounding mode."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.0 at element 0, found 0.3333333432674408; 2 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    out = aten.div.Scalar_mode(x, 3, rounding_mode="floor")
    return out
