version: 1
name: executorch.backends.arm._passes.decompose_any_pass:DecomposeAnyPass breaks result/dtype
passes: [executorch.backends.arm._passes.decompose_any_pass:DecomposeAnyPass]
dialect: edge
finding:
  rule: result/dtype
  reach: wrong-result
  node: aten_view_copy_default
  message: expected output 0 to be bool[], found f32[]
  seed: 2367969170
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[] = input
    any_1 = aten.any.default(x)
    return any_1
  examples:
    x: f32[]
