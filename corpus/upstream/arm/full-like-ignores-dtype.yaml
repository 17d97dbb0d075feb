version: 1
name: "ConvertFullLikeToFullPass takes the dtype of the operand and drops the call's own dtype argument."
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.convert_full_like_to_full_pass:ConvertFullLikeToFullPass"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: ValueError: Invalid inputs."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f16[1] = input
    full_like = aten.full_like.default(x, 2.0, dtype=f32)
    return full_like
  examples:
    x: f16[1]
