version: 1
name: "DecomposeLinalgVectorNormPass drops the dtype argument."
passes: [executorch.backends.arm._passes.decompose_linalg_vector_norm_pass:DecomposeLinalgVectorNormPass]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_linalg_vector_norm_pass:DecomposeLinalgVectorNormPass"
  rule: result/dtype
  reach: isolated
  node: sqrt
  message: expected output 0 to be f64[], found f32[]
  seed: 1106064637
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    linalg_vector_norm = aten.linalg_vector_norm.default(x, dtype=f64)
    return linalg_vector_norm
  examples:
    x: f32[1]
