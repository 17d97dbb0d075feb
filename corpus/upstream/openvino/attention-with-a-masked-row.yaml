version: 1
name: "Attention gives NaN and not zeros for a row that is masked altogether."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  reported: "https://github.com/openvinotoolkit/openvino/issues/35959"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.0 at element 0, found nan; 2 of 4 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    q: f32[1,1,2,2] = input
    m: bool[2,2] = input
    out = aten.scaled_dot_product_attention.default(q, q, q, m)
    return out
  examples:
    m: bool[2,2](0, 0, 1, 1)
