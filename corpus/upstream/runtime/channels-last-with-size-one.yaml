version: 1
name: "A channels-last tensor with a size of 1 gets a dim order that is neither contiguous nor channels-last, which the kernels reject."
tags: [common]
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime, in aten::convolution: [tensor_util_portable.cpp:64] Expected tensor to have default or channels last dim order, but got"
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2,1,1]{2,1,4,1} = input
    y: f32[2,2,1,2] = input
    convolution = aten.convolution.default(y, x, None, [2, 1], [0, 0], [2, 2], False, [0, 0], 1) @ layers.1
    return convolution
  examples:
    x: f32[2,2,1,1]{2,1,4,1}
    y: f32[2,2,1,2]
