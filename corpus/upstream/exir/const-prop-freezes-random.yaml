version: 1
name: "ConstPropPass folds any call whose arguments are constant, random operators included, so every run gets the same draw."
passes: [executorch.exir.passes.const_prop_pass:ConstPropPass]
dialect: edge
finding:
  pass: "executorch.exir.passes.const_prop_pass:ConstPropPass"
  rule: result/random
  reach: isolated
  message: expected output 0 to vary with the seed, found it the same in 16 runs
  seed: 2
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    randint = aten.randint.low(0, 10, [])
    return randint
