version: 1
name: "DecomposeStridedSliceCopyPass takes a negative bound modulo the size, so one before the beginning wraps round and is not clamped."
tags: [silent]
passes: [executorch.backends.arm._passes.decompose_strided_slice_copy_pass:DecomposeStridedSliceCopyPass]
dialect: edge
finding:
  rule: result/values
  node: aten_view_copy_default_1
  message: "output 0 after call 1: expected 1.0 at [0, 0], found 0.5625"
  seed: 1601454856
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[2,2] = input
    slice_1 = aten.slice.Tensor(x, -2, -5, None, 2)
    return slice_1
  examples:
    x: f32[2,2]
