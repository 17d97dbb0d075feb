version: 1
name: "The exporter's scatter does not cut its source to the shape of the index, as ONNX needs."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running ScatterElements node. Name:'node_scatter' Status Message: Indices vs updates dimensions differs at position=0 1 vs 2"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[3] = input
    i: i64[1] = input
    s: f32[2] = input
    out = aten.scatter.src(x, 0, i, s)
    return out
  examples:
    i: i64[1](0)
