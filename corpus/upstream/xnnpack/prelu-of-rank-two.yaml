version: 1
name: "The partitioner takes a prelu of any rank, and ChannelsLastTaggedReshapePass raises unless that is four."
passes: [xnnpack-int8]
dialect: aten
finding:
  pass: "executorch.backends.xnnpack._passes.channels_last_tagged_reshape_pass:ChannelsLastTaggedReshapePass"
  rule: crash/exception
  reach: fails
  message: "AssertionError: Attempting to convert non-NHWC compatible node to NHWC"
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_b_w: f32[1] requires_grad = parameter(b_w)
    x: f32[2,1] = input
    prelu = aten.prelu.default(x, p_b_w)
    return prelu
  examples:
    x: f32[2,1]
