version: 1
name: executorch.backends.arm._passes.convert_full_like_to_full_pass:ConvertFullLikeToFullPass breaks result/dtype
passes: [executorch.backends.arm._passes.convert_full_like_to_full_pass:ConvertFullLikeToFullPass]
dialect: edge
finding:
  rule: result/dtype
  reach: fails
  node: aten_full_default
  message: expected output 0 to be f32[1], found f16[1]
  seed: 2367969170
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f16[1] = input
    full_like = aten.full_like.default(x, 2.0, dtype=f32)
    return full_like
  examples:
    x: f16[1]
