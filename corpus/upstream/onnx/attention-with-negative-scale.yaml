version: 1
name: "The exporter's attention takes the square root of scale, which gives NaN for a negative one."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -0.3459795117378235 at element 0, found nan; 4 of 4 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    q: f32[1,1,2,2] = input
    out = aten.scaled_dot_product_attention.default(q, q, q, scale=-0.5)
    return out
