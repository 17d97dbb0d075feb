version: 1
name: executorch.backends.arm._passes.decompose_any_pass:DecomposeAnyPass breaks crash/exception
passes: [executorch.backends.arm._passes.decompose_any_pass:DecomposeAnyPass]
dialect: edge
finding:
  rule: crash/exception
  reach: fails
  message: "RuntimeError: aten::any() Expected a value of type 'int' for argument 'dim' but instead found type 'NoneType'."
  seed: 2367969170
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: bool[1] = input
    any_1 = aten.any.dims(x, None, True)
    return any_1
  examples:
    x: bool[1]
