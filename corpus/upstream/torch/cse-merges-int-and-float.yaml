version: 1
name: "CSEPass compares arguments with Python's equality, so it merges a call with 2 and one with 2.0, whose results differ in dtype."
passes: [torch.fx.passes.dialect.common.cse_pass:CSEPass]
dialect: core
finding:
  pass: "torch.fx.passes.dialect.common.cse_pass:CSEPass"
  reported: "https://github.com/pytorch/pytorch/pull/192597"
  rule: meta/dtype
  reach: unknown
  node: slice_scatter
  message: expected i64[1], found f32[1]
  seed: 2
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i64[1] = input
    y: f32[1] = input
    mul = aten.mul.Scalar(x, 2)
    mul_1 = aten.mul.Scalar(x, 2.0)
    slice_scatter = aten.slice_scatter.default(mul_1, y)
    return mul, slice_scatter
  examples:
    x: i64[1]
    y: f32[1]
