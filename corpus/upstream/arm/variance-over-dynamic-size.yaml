version: 1
name: "DecomposeVarPass passes 1 / (N - correction) as a plain number, which it is not where a reduced size is dynamic."
passes: [executorch.backends.arm._passes.decompose_var_pass:DecomposeVarPass]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_var_pass:DecomposeVarPass"
  rule: crash/exception
  reach: isolated
  message: "AssertionError: a.node.constant should not be None"
  seed: 1601454856
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  symbols:
    s1: {min: 2, max: 8, hint: 3}
  graph: |
    x: f32[s1] = input
    var = aten.var.correction(x)
    return var
  examples:
    x: f32[3]
