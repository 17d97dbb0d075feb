version: 1
name: "DecomposeRoundPass rounds a half away from zero, where torch.round takes the even neighbour."
tags: [silent]
passes: [executorch.backends.arm._passes.decompose_round_pass:DecomposeRoundPass]
dialect: edge
finding:
  reported: "https://github.com/pytorch/executorch/pull/21065"
  rule: result/values
  node: aten_where_self
  message: "output 0 after call 1: expected -0.0 at [0], found -1.0"
  seed: 3238958641
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[1] = input
    round_1 = aten.round.default(x)
    return round_1
  examples:
    x: f32[1](-0.5)
