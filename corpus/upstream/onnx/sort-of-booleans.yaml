version: 1
name: "The exporter's sort emits TopK for booleans too, which makes the model invalid."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: InvalidGraph: [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. Type Error: Type 'tensor(bool)' of input parameter (x) of operator (TopK) in node (node_sort__1) is invalid."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: bool[2] = input
    r = aten.sort.default(x)
    out = getitem(r, 0)
    return out
  examples:
    x: bool[2]
