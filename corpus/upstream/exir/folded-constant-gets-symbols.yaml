version: 1
name: "ExportPass makes the metadata of a plain tensor without static_shapes, so a constant that ConstPropPass folds gets symbolic sizes that no input brings."
passes: [executorch.exir.passes.const_prop_pass:ConstPropPass]
dialect: edge
finding:
  pass: "executorch.exir.passes.const_prop_pass:ConstPropPass"
  rule: symbol/no-source
  reach: isolated
  node: _tensor_constant0
  message: its metadata has the symbol s93, which no input and no data-dependent call brings
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i8[1] = input
    y: i8[1] = input
    full = aten.full.default([2, 3], 0.0)
    return y as input_mutation(x), full
  examples:
    x: i8[1]
    y: i8[1]
