version: 1
name: "The exporter's im2col pads for four dimensions, though an unbatched image has three."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: Fail: [ONNXRuntimeError] : 1 : FAIL : Node (node_Pad_36) Op (Pad) [ShapeInferenceError] Pads has incorrect number of values. Expected 2 * 3 values. Got 8 values."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2,3] = input
    im2col = aten.im2col.default(x, [2, 1], [1, 2], [1, 1], [1, 2])
    return im2col
  examples:
    x: f32[2,2,3]
