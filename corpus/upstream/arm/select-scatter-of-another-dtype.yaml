version: 1
name: "DecomposeSelectScatterPass passes the source to where without casting it, so the result is promoted."
passes: [executorch.backends.arm._passes.decompose_select_scatter_pass:DecomposeSelectScatterPass]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_select_scatter_pass:DecomposeSelectScatterPass"
  rule: result/dtype
  reach: isolated
  node: where
  message: expected output 0 to be u8[1,1], found f32[1,1]
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1] = input
    y: u8[1,1] = input
    select_scatter = aten.select_scatter.default(y, x, 1, 0)
    return select_scatter
  examples:
    x: f32[1]
    y: u8[1,1]
