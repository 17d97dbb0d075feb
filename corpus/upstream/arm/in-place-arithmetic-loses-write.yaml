version: 1
name: "RewriteInplaceArithmeticPass makes in-place arithmetic functional even where it writes a buffer or an input."
passes: [tosa-int]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.rewrite_inplace_arithmetic_pass:RewriteInplaceArithmeticPass"
  rule: result/state
  reach: wrong-result
  message: expected 'total' after the call to be there, found it gone
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_total: f32[1] = buffer(total)
    x: f32[1] = input
    add_ = aten.add_.Tensor(b_total, x)
    return add_
  examples:
    x: f32[1]
