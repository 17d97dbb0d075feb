version: 1
name: "DecomposeCumsumPass sums in the dtype of its input and drops the dtype argument."
tags: [silent]
passes: [executorch.backends.arm._passes.decompose_cumsum_pass:DecomposeCumsumPass]
dialect: edge
finding:
  rule: result/dtype
  node: aten_view_copy_default_1
  message: "output 0 after call 1: expected torch.float32, found torch.int16"
  seed: 1601454856
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: i16[1,1,1] = input
    cumsum = aten.cumsum.default(x, 2, dtype=f32)
    return cumsum
  examples:
    x: i16[1,1,1]
