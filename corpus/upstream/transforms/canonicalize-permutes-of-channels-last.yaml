version: 1
name: "CanonicalizeViewCopyPermutePass removes a permute that moves no dimension, though its copy made a channels-last input contiguous."
passes: [executorch.backends.transforms.canonicalize_view_copy_permute_pass:CanonicalizeViewCopyPermutePass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.canonicalize_view_copy_permute_pass:CanonicalizeViewCopyPermutePass"
  rule: layout/dim-order
  reach: isolated
  node: x
  message: expected output 0 to be laid out as f32[2,2,2,2], found f32[2,2,2,2]{8,1,4,2}
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2,2,2]{8,1,4,2} = input
    permute = aten.permute.default(x, [0, 2, 3, 1])
    permute_1 = aten.permute.default(permute, [0, 3, 1, 2])
    return permute_1
  examples:
    x: f32[2,2,2,2]{8,1,4,2}
