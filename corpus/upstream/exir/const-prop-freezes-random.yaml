version: 1
name: "ConstPropPass folds any call whose arguments are constant, random operators included, so every run gets the same draw."
tags: [silent]
passes: [executorch.exir.passes.const_prop_pass:ConstPropPass]
dialect: edge
finding:
  rule: result/random
  node: _tensor_constant0
  message: "output 0 after call 1: expected it to depend on the seed, found it fixed"
  seed: 2
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    randint = aten.randint.low(0, 10, [])
    return randint
