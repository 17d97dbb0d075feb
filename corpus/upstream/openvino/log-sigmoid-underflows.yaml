version: 1
name: "log_sigmoid gives minus infinity for a large negative operand."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -120.0 at element 0, found -inf; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2] = input
    out = aten.log_sigmoid.default(x)
    return out
  examples:
    x: f32[2](-120, 1)
