version: 1
name: "ChannelsLastTaggedReshapePass leaves the operand of a softmax channels-last, so after a convolution it runs over the channels and not the last dimension."
tags: [common]
passes: [xnnpack]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.0844927504658699 at element 3, found 0.5841525793075562; 8 of 8 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    w: f32[2,2,1,1] = parameter
    x: f32[1,2,2,2] = input
    y = aten.conv2d.default(x, w)
    out = aten.softmax.int(y, -1)
    return out
