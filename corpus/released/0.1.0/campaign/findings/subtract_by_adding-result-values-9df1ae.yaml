version: 1
name: user_passes.py:subtract_by_adding breaks result/values
passes: [user_passes.py:subtract_by_adding]
dialect: core
finding:
  rule: result/values
  node: sub
  message: "output 0 after call 1: expected 1.0 at [0], found 0.0 (rtol 2e-06, atol 2e-06)"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    sub = aten.sub.Tensor(x, x, alpha=0)
    return sub
  examples:
    x: f32[1]
