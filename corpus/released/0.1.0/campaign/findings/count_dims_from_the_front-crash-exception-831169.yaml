version: 1
name: user_passes.py:count_dims_from_the_front breaks crash/exception
passes: [user_passes.py:count_dims_from_the_front]
dialect: core
finding:
  rule: crash/exception
  message: "IndexError: tuple index out of range"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    cat = aten.cat.default([x])
    return cat
  examples:
    x: f32[1]
