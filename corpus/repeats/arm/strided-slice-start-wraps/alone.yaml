version: 1
name: executorch.backends.arm._passes.decompose_strided_slice_copy_pass:DecomposeStridedSliceCopyPass breaks result/values
passes: [executorch.backends.arm._passes.decompose_strided_slice_copy_pass:DecomposeStridedSliceCopyPass]
dialect: edge
finding:
  rule: result/values
  reach: wrong-result
  node: aten_view_copy_default_1
  message: expected output 0 to have 0.6875 at element 1, found 1.6875; 2 of 2 elements differ
  seed: 1601454856
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2] = input
    slice_1 = aten.slice.Tensor(x, -2, -5, None, 2)
    return slice_1
  examples:
    x: f32[2,2]
