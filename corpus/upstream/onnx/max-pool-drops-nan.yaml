version: 1
name: "max_pool2d skips a NaN on ONNX Runtime, where PyTorch passes it on."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have nan at element 0, found 1.0; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,1,1,2] = input
    out = aten.max_pool2d.default(x, [1, 2])
    return out
  examples:
    x: f32[1,1,1,2](nan, 1)
