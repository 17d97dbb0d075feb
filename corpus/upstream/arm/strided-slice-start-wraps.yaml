version: 1
name: "DecomposeStridedSliceCopyPass takes a negative bound modulo the size, so one before the beginning wraps round and is not clamped."
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.decompose_strided_slice_copy_pass:DecomposeStridedSliceCopyPass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.6875 at element 1, found 1.6875; 2 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    slice_1 = aten.slice.Tensor(x, -2, -5, None, 2)
    return slice_1
  examples:
    x: f32[2,2]
