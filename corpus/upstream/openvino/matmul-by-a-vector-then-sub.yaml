version: 1
name: "A matmul by a stored vector gives an empty tensor where a subtraction with alpha follows it."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/shape
  reach: wrong-result
  message: expected output 0 to be f32[2,2,2], found f32[0,0,0,2]{0,0,0,0}
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_bias: f32[2] requires_grad = parameter(bias)
    x: f32[2,2,2,2] = input
    matmul = aten.matmul.default(x, p_bias)
    sub = aten.sub.Tensor(6.0, matmul, alpha=2)
    return sub
  state:
    bias: f32[2] requires_grad(0, -0.5)
  examples:
    x: f32[2,2,2,2](1, 0.5, 0.5, 1.5, 0.5, -0.5, -1, -2, 2, 1, 0.5, -1, 0, -1, 2, 0.5)
