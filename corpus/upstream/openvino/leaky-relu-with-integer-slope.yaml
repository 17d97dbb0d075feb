version: 1
name: "leaky_relu of a constant with an integer slope raises, since the slope is read as float32."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: Exception from src/core/src/runtime/tensor.cpp:124: Check 'is_pointer_representable(element_type)' failed at src/inference/src/dev/make_tensor.cpp:120: Tensor data with element type i64, is not representable as pointer to f32"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    w: f32[2] = constant
    x: f32[2] = input
    y = aten.leaky_relu.default(w, 2)
    out = aten.add.Tensor(x, y)
    return out
