version: 1
name: "The exporter's trunc emits Floor for integers too, which makes the model invalid."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: InvalidGraph: [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. Type Error: Type 'tensor(int64)' of input parameter (val_0) of operator (Floor) in node (node_Floor_1) is invalid."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i64[4,3] = input
    trunc = aten.trunc.default(x)
    return trunc
  examples:
    x: i64[4,3]
