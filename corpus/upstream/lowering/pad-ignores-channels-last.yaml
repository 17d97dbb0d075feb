version: 1
name: "The runtime's constant_pad_nd kernel copies blocks as if its tensors were contiguous, and lowering hands it channels-last ones."
tags: [common]
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  pass: "fxsmith.upstream:to_executorch"
  reported: "https://github.com/pytorch/executorch/pull/21865"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -1.125 at element 67, found 1.0625; 28 of 96 elements differ
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[4,4,1,1]{4,1,4,4} = input
    constant_pad_nd = aten.constant_pad_nd.default(x, [1, 1, 0, 1])
    return constant_pad_nd
  examples:
    x: f32[4,4,1,1]{4,1,4,4}
