version: 1
name: "unflatten makes every reader of a written-back value read the buffer instead, whose strides may differ."
passes: [fxsmith.upstream:unflatten]
dialect: core
finding:
  pass: "fxsmith.upstream:unflatten"
  rule: layout/dim-order
  reach: unknown
  node: permute_1
  message: expected output 0 to be laid out as f32[2,2], found f32[2,2]{1,2}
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
