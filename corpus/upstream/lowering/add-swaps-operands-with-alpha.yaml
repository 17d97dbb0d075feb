version: 1
name: "The runtime's optimised add kernel swaps its operands when the first has one element, so alpha scales the wrong one."
tags: [silent]
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  rule: result/values
  node: aten_add_tensor
  message: "output 0 after call 1: expected -1.0 at [0], found 1.0 (rtol 2e-06, atol 1.6e-06)"
  seed: 4
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[2] = input
    add = aten.add.Tensor(0.0, x, alpha=-1.0)
    return add
  examples:
    x: f32[2]
