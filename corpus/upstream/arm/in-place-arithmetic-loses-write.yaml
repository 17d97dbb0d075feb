version: 1
name: "RewriteInplaceArithmeticPass makes in-place arithmetic functional even where it writes a buffer or an input."
tags: [silent]
passes: [executorch.backends.arm._passes.rewrite_inplace_arithmetic_pass:RewriteInplaceArithmeticPass]
dialect: aten
finding:
  rule: result/state
  message: "state total after call 1: expected -0.5 at [0], found -1.5 (rtol 2e-06, atol 1e-06)"
  seed: 1106064637
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    b_total: f32[1] = buffer(total)
    x: f32[1] = input
    add_ = aten.add_.Tensor(b_total, x)
    return add_
  examples:
    x: f32[1]
