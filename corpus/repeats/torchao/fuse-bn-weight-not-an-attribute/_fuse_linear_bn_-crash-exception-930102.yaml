version: 1
name: torchao.quantization.pt2e.utils:_fuse_linear_bn_ breaks crash/exception
passes: [torchao.quantization.pt2e.utils:_fuse_linear_bn_]
dialect: aten
finding:
  rule: crash/exception
  message: "ValueError: Expected get_attr node, got placeholder. If working with an ExportedProgram, make sure you are using .module()"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,1] = input
    y: f32[1,1] = input
    z: f32[1] = input
    x_1: f32[1] = input
    y_1: f32[1] = input
    z_1: f32[1] = input
    linear = aten.linear.default(x, y)
    batch_norm = aten.batch_norm.default(linear, y_1, z_1, x_1, z, False, 0.1, 1e-05, False)
    return batch_norm
  examples:
    x: f32[1,1]
    x_1: f32[1]
    y: f32[1,1]
    y_1: f32[1]
    z: f32[1]
    z_1: f32[1]
