version: 1
name: "PropagateViewCopyPermuteUpPass moves a permute above a clone that sets a dim order, so the result has that order and is no longer contiguous."
passes: [executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteUpPass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteUpPass"
  rule: layout/dim-order
  reach: isolated
  node: dim_order_ops__clone_dim_order_default
  message: expected output 0 to be laid out as f32[2,2,1,2], found f32[2,2,1,2]{4,1,4,2}
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2,2,1] = input
    clone = aten.clone.default(x, memory_format=channels_last)
    permute = aten.permute.default(clone, [0, 2, 3, 1])
    return permute
  examples:
    x: f32[2,2,2,1]
