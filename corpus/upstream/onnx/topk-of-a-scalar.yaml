version: 1
name: "The exporter's topk names an axis that a tensor without dimensions lacks."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: Fail: [ONNXRuntimeError] : 1 : FAIL : Node (node_topk__1) Op (TopK) [ShapeInferenceError] Invalid value for attribute axis"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[] = input
    r = aten.topk.default(x, 1)
    out = getitem(r, 0)
    return out
