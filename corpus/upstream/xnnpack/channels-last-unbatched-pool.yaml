version: 1
name: "ChannelsLastTaggedReshapePass needs four dimensions, though the partitioner also hands it the avg_pool2d of an unbatched image."
passes: [xnnpack]
finding:
  pass: "executorch.backends.xnnpack._passes.channels_last_tagged_reshape_pass:ChannelsLastTaggedReshapePass"
  rule: crash/exception
  reach: fails
  message: "AssertionError: Attempting to convert non-NHWC compatible node to NHWC"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,1,1] = input
    avg_pool2d = aten.avg_pool2d.default(x, [1, 1])
    return avg_pool2d
  examples:
    x: f32[1,1,1]
