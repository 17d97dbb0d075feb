version: 1
name: "layer_norm of a channels-last tensor lowers, and the runtime gives other values."
tags: [common]
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  reported: "https://github.com/pytorch/executorch/pull/21866"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 3.3803696632385254 at element 26, found -2.1549201011657715; 36 of 36 elements differ
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[3] = input
    y: f32[3] = input
    z: f32[2,3,2,3]{18,1,9,3} = input
    layer_norm = aten.layer_norm.default(z, [3], y, x)
    return layer_norm
  examples:
    x: f32[3]
    y: f32[3]
    z: f32[2,3,2,3]{18,1,9,3}
