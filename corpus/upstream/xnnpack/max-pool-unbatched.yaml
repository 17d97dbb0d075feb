version: 1
name: "MaxPool2dConfig takes an unbatched image, and ChannelsLastTaggedReshapePass then needs four dimensions."
passes: [xnnpack]
dialect: aten
finding:
  pass: "executorch.backends.xnnpack._passes.channels_last_tagged_reshape_pass:ChannelsLastTaggedReshapePass"
  rule: crash/exception
  reach: fails
  message: "AssertionError: Attempting to convert non-NHWC compatible node to NHWC"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,2,2] = input
    out = aten.max_pool2d.default(x, [2, 2])
    return out
