version: 1
name: executorch.backends.arm._passes.rewrite_inplace_arithmetic_pass:RewriteInplaceArithmeticPass breaks result/dtype
passes: [executorch.backends.arm._passes.rewrite_inplace_arithmetic_pass:RewriteInplaceArithmeticPass]
dialect: aten
finding:
  rule: result/dtype
  node: mul
  message: "output 0 after call 1: expected torch.float32, found torch.float64"
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f64[1] = input
    y: f32[1] = input
    mul_ = aten.mul_.Tensor(y, x)
    return mul_
  examples:
    x: f64[1]
    y: f32[1]
