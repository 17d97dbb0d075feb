version: 1
name: "DecomposeLog1pPass compares x and not its magnitude with 0.001, so every negative number gets the series that only holds near zero."
tags: [silent]
passes: [executorch.backends.arm._passes.decompose_log1p_pass:DecomposeLog1pPass]
dialect: edge
finding:
  rule: result/values
  node: aten_where_self
  message: "output 0 after call 1: expected -0.6931471824645996 at [1, 0], found -0.6911458969116211 (rtol 2e-06, atol 0.00183468)"
  seed: 1601454856
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[2,1] = input
    log1p = aten.log1p.default(x)
    return log1p
  examples:
    x: f32[2,1](1.5, -0.5)
