version: 1
name: "The exporter's index broadcasts an int32 and an int64 index with one Max, without casting either."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: Fail: [ONNXRuntimeError] : 1 : FAIL : Type Error: Type parameter (T) of Optype (Max) bound to different types (tensor(int64) and tensor(int32) in node (node_Max_1)."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: i32[1] = input
    z: i64[1] = input
    index = aten.index.Tensor(x, [z, y])
    return index
  examples:
    x: f32[3,4]
    y: i32[1]
    z: i64[1]
