version: 1
name: "FuseDuplicateUsersPass merges equal calls of a random operator, so two draws become one."
passes: [executorch.backends.transforms.fuse_duplicate_users_pass:FuseDuplicateUsersPass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.fuse_duplicate_users_pass:FuseDuplicateUsersPass"
  rule: result/random
  reach: isolated
  message: expected output 1 and output 0 to be separate draws, found them equal in 16 runs
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    rand_like = aten.rand_like.default(x, pin_memory=False)
    rand_like_1 = aten.rand_like.default(x, pin_memory=False)
    return rand_like, rand_like_1
  examples:
    x: f32[1]
