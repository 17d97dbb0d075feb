version: 1
name: executorch.backends.arm._passes.decompose_groupnorm_pass:DecomposeGroupNormPass breaks crash/exception
passes: [executorch.backends.arm._passes.decompose_groupnorm_pass:DecomposeGroupNormPass]
dialect: edge
finding:
  rule: crash/exception
  message: "RuntimeError: shape '[2, 3]' is invalid for input of size 18"
  seed: 2784088510
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2] = input
    y: f32[2] = input
    z: f32[3,2,3] = input
    native_group_norm = aten.native_group_norm.default(z, x, y, 3, 2, 3, 2, 0.01)
    getitem = getitem(native_group_norm, 2)
    view = aten.view.default(getitem, [2, 3])
    return view
  examples:
    x: f32[2]
    y: f32[2]
    z: f32[3,2,3]
