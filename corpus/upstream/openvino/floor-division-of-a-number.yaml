version: 1
name: "A number divided by a standard deviation with rounding_mode \"floor\" gives other values."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -4.0 at element 0, found -1.0; 2 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2] = input
    std = aten.std.dim(x, [1], False) @ layers.1
    div = aten.div.Tensor_mode(-0.5, std, rounding_mode="floor") @ layers.1
    return div
  examples:
    x: f32[2,2]
