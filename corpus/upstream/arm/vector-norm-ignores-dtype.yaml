version: 1
name: "DecomposeLinalgVectorNormPass drops the dtype argument."
tags: [silent]
passes: [executorch.backends.arm._passes.decompose_linalg_vector_norm_pass:DecomposeLinalgVectorNormPass]
dialect: aten
finding:
  rule: result/dtype
  node: sqrt
  message: "output 0 after call 1: expected torch.float64, found torch.float32"
  seed: 1106064637
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[1] = input
    linalg_vector_norm = aten.linalg_vector_norm.default(x, dtype=f64)
    return linalg_vector_norm
  examples:
    x: f32[1]
