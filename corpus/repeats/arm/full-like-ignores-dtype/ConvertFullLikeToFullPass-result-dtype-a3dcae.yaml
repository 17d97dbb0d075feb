version: 1
name: executorch.backends.arm._passes.convert_full_like_to_full_pass:ConvertFullLikeToFullPass breaks result/dtype
passes: [executorch.backends.arm._passes.convert_full_like_to_full_pass:ConvertFullLikeToFullPass]
dialect: edge
finding:
  rule: result/dtype
  node: aten_full_default
  message: "output 0 after call 1: expected torch.float32, found torch.int64"
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    c_full: i64[1] = constant(full)
    full_like = aten.full_like.default(c_full, 6.0, dtype=f32)
    return full_like
