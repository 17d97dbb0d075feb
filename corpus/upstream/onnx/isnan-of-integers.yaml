version: 1
name: "The exporter's isnan emits IsNaN for integers too, which makes the model invalid."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: InvalidGraph: [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. Type Error: Type 'tensor(int8)' of input parameter (arg_0) of operator (IsNaN) in node (n0) is invalid."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i8[4,3] = input
    isnan = aten.isnan.default(x)
    return isnan
  examples:
    x: i8[4,3]
