version: 1
name: "The exporter's prod.dim_int reduces along an axis that a tensor without dimensions lacks."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: Fail: [ONNXRuntimeError] : 1 : FAIL : Node (node_prod) Op (ReduceProd) [ShapeInferenceError] axis must be in [-rank, rank-1]. Input rank was 0"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[] = input
    prod = aten.prod.dim_int(x, 0)
    return prod
  examples:
    x: f32[]
