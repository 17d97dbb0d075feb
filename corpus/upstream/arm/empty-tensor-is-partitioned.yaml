version: 1
name: "The partitioner takes calls on empty tensors, which TOSA cannot allocate."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "tosa-reference-model"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: SUBGRAPH_ERROR_IF() fails AT /project/reference_model/reference_model/src/subgraph_traverser.cpp:706 allocateTensor(): (dim < 0 || (dim == 0 && (dtype != DType_SHAPE)))"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[0] = input
    out = aten.neg.default(x)
    return out
