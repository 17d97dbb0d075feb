version: 1
name: "The exporter's col2im hands an unbatched operand to an operator that needs three dimensions."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: Fail: [ONNXRuntimeError] : 1 : FAIL : Node (node_col2im) Op (Col2Im) [ShapeInferenceError] input must have rank 3."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,6] = input
    col2im = aten.col2im.default(x, [2, 4], [1, 2], [1, 1], [0, 1], [1, 2])
    return col2im
  examples:
    x: f32[2,6]
