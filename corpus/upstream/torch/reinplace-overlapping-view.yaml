version: 1
name: "reinplace spares only a tensor that certainly overlaps itself, so it writes in place through an as_strided view whose overlap PyTorch cannot decide."
passes: [torch.fx.passes.reinplace:reinplace]
dialect: core
finding:
  pass: "torch.fx.passes.reinplace:reinplace"
  rule: result/values
  reach: unknown
  node: as_strided
  message: expected output 0 to have -1 at element 1, found 1; 4 of 6 elements differ
  seed: 6
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i32[2,2] = input
    clone = aten.clone.default(x)
    as_strided = aten.as_strided.default(clone, [2, 1, 3], [1, 1, 1])
    neg = aten.neg.default(as_strided)
    return neg
  examples:
    x: i32[2,2](3, 1, 1, 3)
