version: 1
name: executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteUpPass breaks result/shape
passes: [executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteUpPass]
dialect: edge
finding:
  rule: result/shape
  reach: fails
  node: aten_cat_default
  message: expected output 0 to be f32[2,2,3], found f32[2,2,2]
  seed: 2
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,1,2] = input
    y: f32[2,1,2] = input
    cat = aten.cat.default([x, y, x], 1)
    permute = aten.permute.default(cat, [0, 2, 1])
    return permute
  examples:
    x: f32[2,1,2]
    y: f32[2,1,2]
