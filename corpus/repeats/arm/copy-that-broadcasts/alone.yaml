version: 1
name: executorch.backends.arm._passes.remove_noop_pass:RemoveNoopPass breaks crash/exception
passes: [executorch.backends.arm._passes.remove_noop_pass:RemoveNoopPass]
dialect: edge
finding:
  rule: crash/exception
  reach: fails
  message: "RuntimeError: Invalid channel dimensions"
  seed: 1601454856
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2] = input
    y: f32[2,2,1,1] = input
    z: f32[1,2,1,1] = input
    x_1: f32[2,1,1] = input
    copy = aten.copy.default(z, x_1)
    convolution = aten.convolution.default(copy, y, x, [1, 1], [1, 1], [1, 1], False, [0, 0], 1)
    return convolution
  examples:
    x: f32[2]
    x_1: f32[2,1,1]
    y: f32[2,2,1,1]
    z: f32[1,2,1,1]
