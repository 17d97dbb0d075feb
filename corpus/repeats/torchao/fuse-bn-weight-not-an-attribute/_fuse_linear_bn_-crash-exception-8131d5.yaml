version: 1
name: torchao.quantization.pt2e.utils:_fuse_linear_bn_ breaks crash/exception
passes: [torchao.quantization.pt2e.utils:_fuse_linear_bn_]
dialect: aten
finding:
  rule: crash/exception
  message: "ValueError: Expected get_attr node, got call_function"
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_lifted_tensor_0: f32[1,1] requires_grad = parameter(lifted_tensor_0)
    x: f32[1] = input
    y: f32[1] = input
    z: f32[1] = input
    x_1: f32[1] = input
    y_1: f32[1] = input
    z_1: f32[1,1] = input
    neg = aten.neg.default(z)
    linear = aten.linear.default(z_1, p_lifted_tensor_0, neg)
    batch_norm = aten.batch_norm.default(linear, x_1, y_1, y, x, False, 0.1, 1e-05, False)
    return batch_norm
  examples:
    x: f32[1]
    x_1: f32[1]
    y: f32[1]
    y_1: f32[1]
    z: f32[1]
    z_1: f32[1,1]
