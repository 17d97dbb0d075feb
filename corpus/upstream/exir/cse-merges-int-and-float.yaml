version: 1
name: "CSEPass keys calls by Python equality of their numbers, so it merges a call with 2 and one with 2.0, whose results have different dtypes."
passes: [executorch.exir.passes.cse_pass:CSEPass]
dialect: edge
finding:
  pass: "executorch.exir.passes.cse_pass:CSEPass"
  rule: meta/dtype
  reach: isolated
  node: dim_order_ops__clone_dim_order_default
  message: expected i64[1], found f32[1]
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i64[1] = input
    mul = aten.mul.Scalar(x, 2)
    mul_1 = aten.mul.Scalar(x, 2.0)
    clone = aten.clone.default(mul_1)
    mul_2 = aten.mul.Tensor(mul, clone)
    return mul_2
  examples:
    x: i64[1]
