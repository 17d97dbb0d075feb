version: 1
name: executorch.backends.arm._passes.decompose_as_strided_copy_pass:DecomposeAsStridedCopyPass breaks crash/exception
passes: [executorch.backends.arm._passes.decompose_as_strided_copy_pass:DecomposeAsStridedCopyPass]
dialect: edge
finding:
  rule: crash/exception
  reach: fails
  message: "RuntimeError: shape '[3]' is invalid for input of size 8"
  seed: 2367969170
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i16[4,2] = input
    as_strided = aten.as_strided.default(x, [3], [3])
    return as_strided
  examples:
    x: i16[4,2]
