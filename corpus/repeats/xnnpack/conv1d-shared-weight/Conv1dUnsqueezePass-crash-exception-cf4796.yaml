version: 1
name: executorch.backends.xnnpack._passes.conv1d_unsqueeze_pass:Conv1dUnsqueezePass breaks crash/exception
passes: [executorch.backends.xnnpack._passes.conv1d_unsqueeze_pass:Conv1dUnsqueezePass]
dialect: edge
finding:
  rule: crash/exception
  message: "RuntimeError: Expected 4-dimensional input for 4-dimensional weight [1, 3, 3, 1], but got 5-dimensional input of size [1, 1, 1, 1, 1] instead"
  seed: 2784088510
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_bias: f32[1,1,1] requires_grad = parameter(bias)
    p_lifted_tensor_1: f32[1,3,3] requires_grad = parameter(lifted_tensor_1)
    p_weight: f32[3] requires_grad = parameter(weight)
    c_table: f32[1] = constant(table)
    x: f32[1,1,1] = input
    convolution = aten.convolution.default(x, p_bias, c_table, [1], [0], [1], True, [0], 1)
    convolution_1 = aten.convolution.default(p_bias, p_lifted_tensor_1, p_weight, [1], [1], [1], True, [0], 1)
    return convolution_1, convolution
  examples:
    x: f32[1,1,1]
