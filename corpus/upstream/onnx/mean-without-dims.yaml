version: 1
name: "The exporter's mean.dim reshapes a dim of None, which leaves a node without its input."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/fails-to-run
  reach: fails
  message: 'on the runtime: InvalidGraph: [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. In Node, ("node_Reshape_1", Reshape, "", -1) : ("","val_0": tensor(int64),) -> ("val_1",) , Error Node (node_Reshape_1)''s input 0 is marked single but has an empty string in the graph'
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[3,2,1,2] = input
    mean = aten.mean.dim(x, None)
    return mean
  examples:
    x: f32[3,2,1,2]
