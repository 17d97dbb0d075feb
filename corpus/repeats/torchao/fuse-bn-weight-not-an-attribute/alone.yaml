version: 1
name: torchao.quantization.pt2e.utils:_fuse_conv_bn_ breaks crash/exception
passes: [torchao.quantization.pt2e.utils:_fuse_conv_bn_]
dialect: aten
finding:
  rule: crash/exception
  reach: fails
  message: "ValueError: Expected get_attr node, got placeholder. If working with an ExportedProgram, make sure you are using .module()"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    y: f32[1] = input
    z: f32[1] = input
    x_1: f32[1,1,1] = input
    y_1: f32[1,1,1] = input
    z_1: f32[1] = input
    conv1d = aten.conv1d.default(y_1, x_1)
    batch_norm = aten.batch_norm.default(conv1d, z_1, z, y, x, False, 0.1, 1e-05, False)
    return batch_norm
  examples:
    x: f32[1]
    x_1: f32[1,1,1]
    y: f32[1]
    y_1: f32[1,1,1]
    z: f32[1]
    z_1: f32[1]
