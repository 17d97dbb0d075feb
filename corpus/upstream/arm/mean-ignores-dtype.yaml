version: 1
name: "DecomposeMeanDimPass drops the dtype argument."
tags: [silent]
passes: [executorch.backends.arm._passes.decompose_meandim_pass:DecomposeMeanDimPass]
dialect: aten
finding:
  rule: result/dtype
  node: reshape_1
  message: "output 0 after call 1: expected torch.float64, found torch.float32"
  seed: 1106064637
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  dialect: aten
  graph: |
    x: f32[1] = input
    mean = aten.mean.dim(x, [-1], dtype=f64)
    return mean
  examples:
    x: f32[1]
