version: 1
name: "The exporter's split gives no piece of an empty tensor, where PyTorch gives one."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: 'on the runtime: InvalidGraph: [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. In Node, ("node_SequenceConstruct_3", SequenceConstruct, "", -1) : () -> ("split": seq(tensor(float)),) , Error Node(node_SequenceConstruct_3) with schema(::SequenceConstruct:11) has input size 0 not in range [min=1, max=2147483647].'
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[0] = input
    r = aten.split.Tensor(x, 2)
    out = getitem(r, 0)
    return out
