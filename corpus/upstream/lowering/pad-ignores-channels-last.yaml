version: 1
name: "The runtime's constant_pad_nd kernel copies blocks as if its tensors were contiguous, and lowering hands it channels-last ones."
tags: [silent]
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  reported: "https://github.com/pytorch/executorch/pull/21865"
  rule: result/values
  node: aten_constant_pad_nd_default
  message: "output 0 after call 1: expected 1.0 at [0, 0, 0, 1], found 0.0"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[4,4,1,1]{4,1,4,4} = input
    constant_pad_nd = aten.constant_pad_nd.default(x, [1, 1, 0, 1])
    return constant_pad_nd
  examples:
    x: f32[4,4,1,1]{4,1,4,4}
