version: 1
name: "The exporter reshapes the weight of _prelu_kernel to one value for each channel, though it already has the operand's shape."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: Fail: [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running PRelu node. Name:'node__prelu_kernel' Status Message: /onnxruntime_src/onnxruntime/core/providers/cpu/math/element_wise_ops.h:563 void onnxruntime::BroadcastIterator::Init(ptrdiff_t, ptrdiff_t) axis == 1 || axis == largest w"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    _prelu_kernel = aten._prelu_kernel.default(x, y)
    return _prelu_kernel
  examples:
    x: f32[3,4](1, 0.5, 0.5, 1.5, 0.5, -0.5, -1, -2, 2, 1, 0.5, -1)
    y: f32[3,4](2, -2, 2, 0.5, -0.0, -1.5, 0.5, 1, 1.5, -0.0, 1, -2)
