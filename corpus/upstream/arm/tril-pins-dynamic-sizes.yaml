version: 1
name: "DecomposeTrilPass calls int() on the last two sizes, which pins a dynamic size to its example."
passes: [executorch.backends.arm._passes.decompose_tril_pass:DecomposeTrilPass]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_tril_pass:DecomposeTrilPass"
  rule: interface/input-type
  reach: isolated
  node: x
  message: expected user input 0 to be f32[s1,1], found f32[3,1]
  seed: 1106064637
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  symbols:
    s1: {min: 2, max: 8, hint: 3}
  graph: |
    x: f32[s1,1] = input
    tril = aten.tril.default(x)
    return tril
  examples:
    x: f32[3,1]
