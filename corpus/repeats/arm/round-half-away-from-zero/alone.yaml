version: 1
name: executorch.backends.arm._passes.decompose_round_pass:DecomposeRoundPass breaks result/values
passes: [executorch.backends.arm._passes.decompose_round_pass:DecomposeRoundPass]
dialect: edge
finding:
  rule: result/values
  reach: wrong-result
  node: aten_where_self
  message: expected output 0 to have -0.0 at element 0, found -1.0; 1 of 1 elements differ
  seed: 3238958641
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    round_1 = aten.round.default(x)
    return round_1
  examples:
    x: f32[1](-0.5)
