version: 1
name: "var and std take a correction that is left out for 0, where the default is 1."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.5035679936408997 at element 0, found 0.4361026883125305; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[4] = input
    out = aten.std.correction(x)
    return out
