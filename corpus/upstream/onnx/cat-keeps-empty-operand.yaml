version: 1
name: "The exporter's cat filters out the empty one-dimensional operands, and then joins the list that still has them."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: Fail: [ONNXRuntimeError] : 1 : FAIL : Node (node_cat) Op (Concat) [ShapeInferenceError] All inputs to Concat must have same rank. Input 1 has rank 1 != 5"
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[0] = input
    y: f32[2,2,2,2,2] = input
    z: f32[2,2,2,2,2] = input
    cat = aten.cat.default([z, x, y], -5)
    return cat
  examples:
    x: f32[0]
    y: f32[2,2,2,2,2]
    z: f32[2,2,2,2,2]
