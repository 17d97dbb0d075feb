version: 1
name: "The exporter's slice_scatter does not cast its source to the destination's dtype."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: Fail: [ONNXRuntimeError] : 1 : FAIL : Type Error: Type parameter (T) of Optype (ScatterND) bound to different types (tensor(float) and tensor(int64) in node (node_slice_scatter)."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[3] = input
    y: i64[1] = input
    out = aten.slice_scatter.default(x, y, 0, 1, 2)
    return out
