version: 1
name: executorch.exir.passes.prune_empty_tensors_pass:PruneEmptyTensorsPass breaks meta/dtype
passes: [executorch.exir.passes.prune_empty_tensors_pass:PruneEmptyTensorsPass]
dialect: core
finding:
  rule: meta/dtype
  reach: wrong-result
  node: cat
  message: expected u8[1], found f32[1]
  seed: 4
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[0] = input
    y: u8[1] = input
    cat = aten.cat.default([y, x])
    return cat
  examples:
    x: f32[0]
    y: u8[1]
