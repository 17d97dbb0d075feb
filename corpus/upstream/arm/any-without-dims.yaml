version: 1
name: "DecomposeAnyPass takes a dim of None for one dimension, where it means all of them."
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.decompose_any_pass:DecomposeAnyPass"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: aten::any() Expected a value of type 'int' for argument 'dim' but instead found type 'NoneType'."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: bool[1] = input
    any_1 = aten.any.dims(x, None, True)
    return any_1
  examples:
    x: bool[1]
