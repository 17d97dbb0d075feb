version: 1
name: "A max_pool2d in ceil mode whose stride is above its kernel gets a padding that TOSA rejects."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "tosa-reference-model"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: SUBGRAPH_ERROR_IF() fails AT /project/reference_model/reference_model/src/subgraph_traverser.cpp:1396 validateGraph(): (currNode->checkTensorAttributes())"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,1,2,2] = input
    out = aten.max_pool2d.default(x, [1, 1], [2, 2], [0, 0], [1, 1], True)
    return out
