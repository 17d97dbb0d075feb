version: 1
name: "DecomposeRoundPass adds 0.5 to integers too, which promotes the result to float32."
passes: [executorch.backends.arm._passes.decompose_round_pass:DecomposeRoundPass]
dialect: edge
finding:
  pass: "executorch.backends.arm._passes.decompose_round_pass:DecomposeRoundPass"
  rule: result/dtype
  reach: unknown
  node: aten_where_self
  message: expected output 0 to be i8[1], found f32[1]
  seed: 2701644344
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i8[1] = input
    round_1 = aten.round.default(x)
    return round_1
  examples:
    x: i8[1]
