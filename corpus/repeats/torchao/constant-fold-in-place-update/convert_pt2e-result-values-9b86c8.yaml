version: 1
name: torchao.quantization.pt2e.quantize_pt2e:convert_pt2e breaks result/values
passes: [torchao.quantization.pt2e.quantize_pt2e:convert_pt2e]
dialect: aten
finding:
  rule: result/values
  node: quantize_per_tensor
  message: "output 0 after call 1: expected 21 at [0, 0, 0, 0], found -7 (rtol 0, atol 6.3)"
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_lifted_tensor_1: f32[2,3,3,3] = buffer(lifted_tensor_1)
    b_total: f32[2,3,3,3] = buffer(total)
    quantize_per_tensor = quantized_decomposed.quantize_per_tensor.default(b_lifted_tensor_1, 0.125, 5, -128, 127, i8)
    copy_ = aten.copy_.default(b_lifted_tensor_1, b_total)
    return quantize_per_tensor
