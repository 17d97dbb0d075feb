version: 1
name: "DecomposeMeanDimPass drops the dtype argument."
passes: [executorch.backends.arm._passes.decompose_meandim_pass:DecomposeMeanDimPass]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_meandim_pass:DecomposeMeanDimPass"
  rule: result/dtype
  reach: isolated
  node: reshape_1
  message: expected output 0 to be f64[], found f32[]
  seed: 1106064637
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1] = input
    mean = aten.mean.dim(x, [-1], dtype=f64)
    return mean
  examples:
    x: f32[1]
