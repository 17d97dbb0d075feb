version: 1
name: "The exporter's elu multiplies every input by input_scale, which is for the negative ones only."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1.0 at element 1, found 2.0; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    out = aten.elu.default(x, 1, 1, 2)
    return out
  examples:
    x: f32[2](-1, 1)
