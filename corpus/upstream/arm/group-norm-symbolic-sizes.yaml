version: 1
name: "DecomposeGroupNormPass puts symbolic sizes into its reshapes as plain arguments, which no node computes."
passes: [executorch.backends.arm._passes.decompose_groupnorm_pass:DecomposeGroupNormPass]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_groupnorm_pass:DecomposeGroupNormPass"
  rule: result/fails-to-run
  reach: isolated
  message: "NameError: name 's0' is not defined"
  seed: 2784088510
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  symbols:
    s0: {min: 2, hint: 2}
  graph: |
    x: f32[s0,2,1] = input
    group_norm = aten.group_norm.default(x, 2)
    return group_norm
  examples:
    x: f32[2,2,1]
