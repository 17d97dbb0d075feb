version: 1
name: torchao.quantization.pt2e.utils:_fuse_conv_bn_ breaks crash/exception
passes: [torchao.quantization.pt2e.utils:_fuse_conv_bn_]
dialect: aten
finding:
  rule: crash/exception
  message: "ValueError: Expected get_attr node, got call_function"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_total: f32[1,1,1,1] = buffer(total, persistent=False)
    x: f32[1] = input
    y: f32[1] = input
    z: f32[1] = input
    x_1: f32[1,1,1,1] = input
    conv2d = aten.conv2d.default(x_1, b_total)
    neg = aten.neg.default(z)
    batch_norm = aten.batch_norm.default(conv2d, neg, y, x, z, False, 0.1, 1e-05, False)
    return batch_norm
  examples:
    x: f32[1]
    x_1: f32[1,1,1,1]
    y: f32[1]
    z: f32[1]
