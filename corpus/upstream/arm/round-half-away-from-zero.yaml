version: 1
name: "DecomposeRoundPass rounds a half away from zero, where torch.round takes the even neighbour."
tags: [common]
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.decompose_round_pass:DecomposeRoundPass"
  reported: "https://github.com/pytorch/executorch/pull/21065"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -0.0 at element 0, found -1.0; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1] = input
    round_1 = aten.round.default(x)
    return round_1
  examples:
    x: f32[1](-0.5)
