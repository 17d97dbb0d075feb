version: 1
name: "NormalizeDelegateIOLayoutPass permutes a partition's channels-last result by another dim order than its reader expects, after a bicubic resize."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.normalize_delegate_io_layout_pass:NormalizeDelegateIOLayoutPass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -0.25 at element 9, found 3.75; 6 of 12 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[3,2,2,2]{8,1,4,2} = input
    upsample_bicubic2d_1 = aten.upsample_bicubic2d.vec(x, [2, 1], True, None) @ a_b
    add = aten.add.Tensor(2, upsample_bicubic2d_1, alpha=2) @ a_b
    return add
  output_tree: (*,)
  examples:
    x: f32[3,2,2,2]{8,1,4,2}(1.5, -0.375, 0.1875, 0.8125, 1.875, -1.3125, -1.3125, 0.1875, -1.5625, 0.4375, -0.8125, -1.1875, -1.4375, 0.8125, 1.1875, -0.4375, 1.3125, 0.875, -1.125, 1.25, 0.875, -1.625, 0.6875, -1.1875)
