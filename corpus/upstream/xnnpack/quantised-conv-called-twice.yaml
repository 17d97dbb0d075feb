version: 1
name: "A quantised convolution that is called twice lowers to a file that XNNPACK cannot load."
tags: [common]
passes: [xnnpack-int8]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: [XNNCompiler.cpp:1314] Failed to create depthwise convolution node 4 with code: xnn_status_invalid_parameter"
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_bias_5: f32[2,1,3,1] requires_grad = parameter(bias_5)
    p_weight: f32[2] requires_grad = parameter(weight)
    x: f32[2,2,3,3] = input
    y: f32[2,2,3,3] = input
    conv2d = aten.conv2d.default(x, p_bias_5, p_weight, [2, 2], [0, 0], [1, 2], 2)
    conv2d_1 = aten.conv2d.default(y, p_bias_5, p_weight, [2, 2], [0, 0], [1, 2], 2)
    return conv2d, conv2d_1
  examples:
    x: f32[2,2,3,3]
    y: f32[2,2,3,3]
