version: 1
name: "ConvertFullLikeToFullPass takes the dtype of the operand and drops the call's own dtype argument."
tags: [silent]
passes: [executorch.backends.arm._passes.convert_full_like_to_full_pass:ConvertFullLikeToFullPass]
dialect: edge
finding:
  rule: result/dtype
  node: aten_full_default
  message: "output 0 after call 1: expected torch.float32, found torch.float16"
  seed: 2367969170
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f16[1] = input
    full_like = aten.full_like.default(x, 2.0, dtype=f32)
    return full_like
  examples:
    x: f16[1]
