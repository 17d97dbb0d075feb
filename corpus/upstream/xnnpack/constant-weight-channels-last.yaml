version: 1
name: "ChannelsLastTaggedReshapePass raises where a convolution's weight is a constant that is channels-last already."
passes: [xnnpack]
dialect: aten
finding:
  pass: "executorch.backends.xnnpack._passes.channels_last_tagged_reshape_pass:ChannelsLastTaggedReshapePass"
  rule: crash/exception
  reach: fails
  message: "AssertionError: Expected c_w to be NCHW in channels last reshape pass"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    w: f32[2,2,1,2]{4,1,4,2} = constant
    x: f32[1,2,1,2] = input
    out = aten.conv2d.default(x, w)
    return out
