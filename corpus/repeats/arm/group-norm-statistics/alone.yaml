version: 1
name: executorch.backends.arm._passes.decompose_groupnorm_pass:DecomposeGroupNormPass breaks result/shape
passes: [executorch.backends.arm._passes.decompose_groupnorm_pass:DecomposeGroupNormPass]
dialect: edge
finding:
  rule: result/shape
  reach: fails
  node: aten_view_copy_default_3
  message: expected output 0 to be f32[2,2], found f32[2,2,2]
  seed: 1106064637
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2] = input
    y: f32[2] = input
    z: f32[2,2,2] = input
    native_group_norm = aten.native_group_norm.default(z, y, x, 2, 2, 2, 2, 0.01)
    getitem = getitem(native_group_norm, 2)
    return getitem
  examples:
    x: f32[2]
    y: f32[2]
    z: f32[2,2,2]
