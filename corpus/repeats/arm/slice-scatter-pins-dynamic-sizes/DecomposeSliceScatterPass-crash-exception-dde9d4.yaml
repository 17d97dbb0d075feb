version: 1
name: executorch.backends.arm._passes.decompose_slice_scatter_pass:DecomposeSliceScatterPass breaks crash/exception
passes: [executorch.backends.arm._passes.decompose_slice_scatter_pass:DecomposeSliceScatterPass]
dialect: aten
finding:
  rule: crash/exception
  message: "ExportPassBaseError: ProxyValue with SymInt data cannot be converted to int."
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  symbols:
    s0: {min: 2, max: 8, hint: 2}
  graph: |
    x: i64[s0,1] = input
    sym_size = aten.sym_size.int(x, 0)
    slice_scatter = aten.slice_scatter.default(x, x, 0, 0, sym_size)
    return slice_scatter
  examples:
    x: i64[2,1]
