version: 1
name: executorch.backends.arm._passes.decompose_log1p_pass:DecomposeLog1pPass breaks result/values
passes: [executorch.backends.arm._passes.decompose_log1p_pass:DecomposeLog1pPass]
dialect: edge
finding:
  rule: result/values
  reach: wrong-result
  node: aten_where_self
  message: expected output 0 to have -0.6931471824645996 at element 1, found -0.6911458969116211; 1 of 2 elements differ
  seed: 1601454856
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,1] = input
    log1p = aten.log1p.default(x)
    return log1p
  examples:
    x: f32[2,1](1.5, -0.5)
