version: 1
name: "The exporter's pow.Scalar casts the base to the exponent's dtype, which for uint8 makes the model invalid."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: InvalidGraph: [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. Type Error: Type 'tensor(uint8)' of input parameter (val_1) of operator (Pow) in node (node_pow_1) is invalid."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: u8[2,4,3] = input
    pow_1 = aten.pow.Scalar(1, x)
    return pow_1
  examples:
    x: u8[2,4,3]
