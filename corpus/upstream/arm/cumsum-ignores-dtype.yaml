version: 1
name: "DecomposeCumsumPass sums in the dtype of its input and drops the dtype argument."
passes: [executorch.backends.arm._passes.decompose_cumsum_pass:DecomposeCumsumPass]
dialect: edge
finding:
  pass: "executorch.backends.arm._passes.decompose_cumsum_pass:DecomposeCumsumPass"
  rule: result/dtype
  reach: isolated
  node: aten_view_copy_default_1
  message: expected output 0 to be f32[1,1,1], found i16[1,1,1]
  seed: 1601454856
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i16[1,1,1] = input
    cumsum = aten.cumsum.default(x, 2, dtype=f32)
    return cumsum
  examples:
    x: i16[1,1,1]
