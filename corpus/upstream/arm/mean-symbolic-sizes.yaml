version: 1
name: "DecomposeMeanDimPass puts symbolic sizes into its reshapes as plain arguments, which no node computes."
passes: [executorch.backends.arm._passes.decompose_meandim_pass:DecomposeMeanDimPass]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_meandim_pass:DecomposeMeanDimPass"
  rule: result/fails-to-run
  reach: isolated
  message: "NameError: name 's0' is not defined"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  symbols:
    s0: {min: 2, max: 8, hint: 4}
  graph: |
    x: f32[s0,1,1] = input
    mean = aten.mean.dim(x, [2])
    return mean
  examples:
    x: f32[4,1,1]
