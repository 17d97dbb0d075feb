version: 1
name: "The exporter's optimiser folds a grouped transposed convolution of constants to other values than the runtime computes."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.10546875 at element 5, found -1.33203125; 10 of 20 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2,2] = parameter
    w: f32[2,1,2] = parameter
    b: f32[2] = parameter
    out = aten.conv_transpose1d.default(x, w, b, [2], [0], [1], 2)
    return out
