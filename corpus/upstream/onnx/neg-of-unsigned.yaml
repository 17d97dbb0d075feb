version: 1
name: "The exporter's neg emits Neg for uint8 too, which makes the model invalid."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: InvalidGraph: [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. Type Error: Type 'tensor(uint8)' of input parameter (x) of operator (Neg) in node (node_neg) is invalid."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: u8[2] = input
    out = aten.neg.default(x)
    return out
  examples:
    x: u8[2](1, 2)
