version: 1
name: "The partitioner takes a gelu with the tanh approximation, and the backend runs the exact one."
tags: [common]
passes: [xnnpack-int8]
dialect: aten
finding:
  pass: "executorch-runtime"
  reported: "https://github.com/pytorch/executorch/pull/22851"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.8411920070648193 at element 0, found 0.8413447141647339; 4 of 4 elements differ
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,1] = input
    gelu = aten.gelu.default(x, approximate="tanh")
    return gelu
  examples:
    x: f32[1,2,2,1]
