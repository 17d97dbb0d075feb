version: 1
name: "The exporter's isfinite emits IsInf for integers too, which makes the model invalid."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: InvalidGraph: [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. Type Error: Type 'tensor(int32)' of input parameter (arg_0) of operator (IsInf) in node (n0) is invalid."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i32[3,3] = input
    isfinite = aten.isfinite.default(x)
    return isfinite
  examples:
    x: i32[3,3]
