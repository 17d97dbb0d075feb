version: 1
name: "The partitioner takes the softmax of a tensor without dimensions, which XNNPACK rejects when it runs."
passes: [xnnpack]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: [XNNExecutor.cpp:169] Internal Error: Propagating input shapes failed with code: xnn_status_invalid_parameter"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[] = input
    out = aten.softmax.int(x, -1)
    return out
