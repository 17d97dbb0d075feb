version: 1
name: "PruneEmptyTensorsPass drops the empty operands of a cat although they take part in type promotion, so the result changes dtype."
passes: [portable]
finding:
  pass: "executorch.exir.passes.prune_empty_tensors_pass:PruneEmptyTensorsPass"
  rule: result/dtype
  reach: wrong-result
  message: expected output 0 to be f32[1], found u8[1]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[0] = input
    y: u8[1] = input
    cat = aten.cat.default([y, x])
    return cat
  examples:
    x: f32[0]
    y: u8[1]
