version: 1
name: executorch.backends.xnnpack._passes.channels_last_tagged_reshape_pass:ChannelsLastTaggedReshapePass breaks crash/exception
passes: [executorch.backends.xnnpack._passes.channels_last_tagged_reshape_pass:ChannelsLastTaggedReshapePass]
dialect: edge
finding:
  rule: crash/exception
  reach: fails
  message: "AssertionError: Attempting to convert non-NHWC compatible node to NHWC"
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,1,1] = input
    avg_pool2d = aten.avg_pool2d.default(x, [1, 1])
    return avg_pool2d
  examples:
    x: f32[1,1,1]
