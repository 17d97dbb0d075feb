version: 1
name: "A convolution whose input and weight have different layouts lowers, and the kernel then rejects them."
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime, in aten::convolution: [tensor_util_portable.cpp:130] Check failed (all_contiguous || all_channels_last): 2 input tensors have different dim orders"
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,1,1,3] = input
    y: f32[2,2,2,1]{4,1,2,2} = input
    conv_transpose2d = aten.conv_transpose2d.input(y, x, None, [1, 1], [0, 1], [0, 0], 1)
    return conv_transpose2d
  examples:
    x: f32[2,1,1,3]
    y: f32[2,2,2,1]{4,1,2,2}
