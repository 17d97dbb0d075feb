version: 1
name: "The exporter's squeeze.dim emits Squeeze even where the size is not 1 and PyTorch does nothing."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: Fail: [ONNXRuntimeError] : 1 : FAIL : Node (node_squeeze) Op (Squeeze) [ShapeInferenceError] Dimension of input 0 must be 1 instead of 2"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    out = aten.squeeze.dim(x, 0)
    return out
