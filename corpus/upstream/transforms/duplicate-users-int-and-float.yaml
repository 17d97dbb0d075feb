version: 1
name: "FuseDuplicateUsersPass keys calls by Python equality of their numbers, so it merges a call with 2 and one with 2.0."
passes: [executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteUpPass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteUpPass"
  rule: crash/exception
  reach: isolated
  message: "RuntimeError: mean(): could not infer output dtype. Input dtype must be either a floating point or complex dtype. Got: torch.int64"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i64[1] = input
    mul = aten.mul.Scalar(x, 2)
    mul_1 = aten.mul.Scalar(x, 2.0)
    mean = aten.mean.dim(mul_1, None)
    return mean, mul
  examples:
    x: i64[1]
