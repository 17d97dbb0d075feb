version: 1
name: "unflatten makes every reader of a written-back value read the buffer instead, whose strides may differ."
tags: [silent]
passes: [fxsmith.upstream:unflatten]
dialect: core
finding:
  rule: layout/dim-order
  node: permute_1
  message: "output 0 after call 1: expected strides [2, 1], found [1, 2], for sizes [2, 2]"
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_cache: f32[2,2] = buffer(cache, persistent=False)
    x: f32[2,2] = input
    permute = aten.permute.default(x, [-1, 0])
    permute_1 = aten.permute.default(permute, [-1, 0])
    return permute as buffer_mutation(cache), permute_1
  examples:
    x: f32[2,2]
