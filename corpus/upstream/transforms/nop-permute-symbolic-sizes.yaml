version: 1
name: "ReplaceNopTransposeOrPermuteWithViewPass takes its view's sizes from metadata, so a symbolic one becomes an argument that no node computes."
passes: [executorch.backends.transforms.replace_nop_transpose_or_permute_with_view:ReplaceNopTransposeOrPermuteWithViewPass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.replace_nop_transpose_or_permute_with_view:ReplaceNopTransposeOrPermuteWithViewPass"
  rule: result/fails-to-run
  reach: isolated
  message: "NameError: name 's0' is not defined"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  symbols:
    s0: {min: 2, max: 8, hint: 3}
  graph: |
    x: f32[1,1,1,s0,1] = input
    permute = aten.permute.default(x, [4, 0, 3, 1, 2])
    return permute
  examples:
    x: f32[1,1,1,3,1]
