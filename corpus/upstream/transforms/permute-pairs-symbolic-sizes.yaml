version: 1
name: "FuseTransposeOrPermuteOpPairsPass takes its new view's sizes from metadata, so a symbolic one becomes an argument that no node computes."
passes: [executorch.backends.transforms.fuse_transpose_or_permute_op_pairs_pass:FuseTransposeOrPermuteOpPairsPass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.fuse_transpose_or_permute_op_pairs_pass:FuseTransposeOrPermuteOpPairsPass"
  rule: result/fails-to-run
  reach: isolated
  message: "NameError: name 's1' is not defined"
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  symbols:
    s1: {min: 2, max: 8, hint: 2}
  graph: |
    x: f32[s1,1,1,1] = input
    permute = aten.permute.default(x, [0, -1, -2, 1])
    permute_1 = aten.permute.default(permute, [0, 2, 3, -3])
    return permute_1
  examples:
    x: f32[2,1,1,1]
