version: 1
name: "The XNNPACK quantizer annotates add_, which then writes to the dequantised copy and no longer to the input."
tags: [silent]
passes: [torchao.quantization.pt2e.quantize_pt2e:convert_pt2e]
dialect: aten
finding:
  rule: result/input-mutation
  message: "input 0 after call 1: expected 2.75 at [0], found 1.0 (rtol 2e-06, atol 0.550002)"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    y: f32[1] = input
    z: i64[] = input
    add_ = aten.add_.Tensor(x, y)
    return z
  examples:
    x: f32[1]
    y: f32[1]
    z: i64[]
