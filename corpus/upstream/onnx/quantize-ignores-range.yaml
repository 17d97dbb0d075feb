version: 1
name: "The exporter's quantize_per_tensor takes quant_min and quant_max and does not use them."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  reported: "https://github.com/microsoft/onnxscript/pull/3052"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -127 at element 0, found -128; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    out = quantized_decomposed.quantize_per_tensor.default(x, 1.0, 0, -127, 127, i8)
    return out
  examples:
    x: f32[2](-300, 1)
