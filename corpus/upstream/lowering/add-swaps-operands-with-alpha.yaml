version: 1
name: "The runtime's optimised add kernel swaps its operands when the first has one element, so alpha scales the wrong one."
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  pass: "fxsmith.upstream:to_executorch"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -1.0 at element 0, found 1.0; 2 of 2 elements differ
  seed: 4
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2] = input
    add = aten.add.Tensor(0.0, x, alpha=-1.0)
    return add
  examples:
    x: f32[2]
