version: 1
name: "The exporter's linalg_vector_norm sets keepdim to False where no dim is given."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/shape
  reach: wrong-result
  message: expected output 0 to be f32[1,1], found f32[]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2] = input
    out = aten.linalg_vector_norm.default(x, 2, None, True)
    return out
