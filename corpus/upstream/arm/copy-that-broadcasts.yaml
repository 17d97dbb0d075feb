version: 1
name: "RemoveNoopPass replaces a copy with its source even where the copy broadcasts."
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.remove_noop_pass:RemoveNoopPass"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: Invalid channel dimensions"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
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
