version: 1
name: "ChannelsLastTaggedReshapePass raises where one constant is both a convolution's operand and a weight."
passes: [xnnpack]
dialect: aten
finding:
  pass: "executorch.backends.xnnpack._passes.channels_last_tagged_reshape_pass:ChannelsLastTaggedReshapePass"
  rule: crash/exception
  reach: fails
  message: "AssertionError: The same constant data tensor can't be used in NCHW format in one place and NHWC in another"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    w: f32[1,1,1,1] = parameter
    out = aten.conv2d.default(w, w)
    return out
