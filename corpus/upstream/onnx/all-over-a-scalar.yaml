version: 1
name: "The exporter's all.dim reduces along an axis that a tensor without dimensions lacks."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: Fail: [ONNXRuntimeError] : 1 : FAIL : Node (node_ReduceMin_5) Op (ReduceMin) [ShapeInferenceError] axis must be in [-rank, rank-1]. Input rank was 0"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[] = input
    all_1 = aten.all.dim(x, 0)
    return all_1
  examples:
    x: f32[]
