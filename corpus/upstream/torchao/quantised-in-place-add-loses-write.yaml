version: 1
name: "The XNNPACK quantizer annotates add_, which then writes to the dequantised copy and no longer to the input."
passes: [xnnpack-int8]
finding:
  pass: "torchao.quantization.pt2e.quantize_pt2e:convert_pt2e"
  rule: result/input-mutation
  reach: wrong-result
  message: expected user input 0 after the call to have 2.75 at element 0, found 1.0; 1 of 1 elements differ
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
