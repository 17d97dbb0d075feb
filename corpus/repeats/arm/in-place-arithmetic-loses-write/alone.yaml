version: 1
name: executorch.backends.arm._passes.rewrite_inplace_arithmetic_pass:RewriteInplaceArithmeticPass breaks result/state
passes: [executorch.backends.arm._passes.rewrite_inplace_arithmetic_pass:RewriteInplaceArithmeticPass]
dialect: aten
finding:
  rule: result/state
  reach: wrong-result
  message: expected 'total' after the call to have -0.5 at element 0, found -1.5; 1 of 1 elements differ
  seed: 1106064637
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_total: f32[1] = buffer(total)
    x: f32[1] = input
    add_ = aten.add_.Tensor(b_total, x)
    return add_
  examples:
    x: f32[1]
