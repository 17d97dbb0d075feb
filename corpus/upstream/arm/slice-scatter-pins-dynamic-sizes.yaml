version: 1
name: "DecomposeSliceScatterPass calls int() on sizes and bounds, which pins a dynamic size to its example."
passes: [executorch.backends.arm._passes.decompose_slice_scatter_pass:DecomposeSliceScatterPass]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_slice_scatter_pass:DecomposeSliceScatterPass"
  rule: interface/input-type
  reach: isolated
  node: y
  message: expected user input 1 to be f32[s0,1,1], found f32[3,1,1]
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  symbols:
    s0: {min: 2, max: 8, hint: 3}
  graph: |
    x: f32[1,1,1] = input
    y: f32[s0,1,1] = input
    slice_scatter = aten.slice_scatter.default(y, x, 0, 1, 2)
    return slice_scatter
  examples:
    x: f32[1,1,1]
    y: f32[3,1,1]
