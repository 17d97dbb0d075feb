version: 1
name: "quantize_per_channel with float32 scales lowers, and the kernel aborts, since it reads only float64."
passes: [xnnpack-int8]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: [op_quantize.cpp:427] In function quantize_per_channel_out(), assert failed (scale.scalar_type() == ScalarType::Double): scale.scalar_type() 6 is not double type"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i64[4] = input
    y: f32[4] = input
    z: f32[2,1,4] = input
    quantize_per_channel = quantized_decomposed.quantize_per_channel.default(z, y, x, 2, -128, 127, i8)
    return quantize_per_channel
  examples:
    x: i64[4]
    y: f32[4]
    z: f32[2,1,4]
