version: 1
name: "DecomposeGroupNormPass takes float32's machine epsilon for an eps that export left out, where the default is 1e-5."
passes: [executorch.backends.arm._passes.decompose_groupnorm_pass:DecomposeGroupNormPass]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_groupnorm_pass:DecomposeGroupNormPass"
  rule: result/values
  reach: isolated
  node: reshape_1
  message: expected output 0 to have 0.9997952580451965 at element 0, found 0.9999975562095642; 12 of 12 elements differ
  seed: 678661218
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,3,2] = input
    group_norm = aten.group_norm.default(x, 3)
    return group_norm
  examples:
    x: f32[2,3,2]
