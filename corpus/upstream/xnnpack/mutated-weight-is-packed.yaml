version: 1
name: "The partitioner takes a buffer that the program writes for a static weight, so later calls use its first value."
passes: [xnnpack]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 of a second call to have -7.9140625 at element 2, found -6.2265625; 3 of 3 elements differ
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_layers_1_total: f32[1,2,1,2] = buffer(layers.1.total)
    x: f32[1,1,1,2] = input
    y: f32[1,2,2,2] = input
    conv2d = aten.conv2d.default(y, b_layers_1_total, None, [2, 1], [0, 1], [1, 1]) @ layers.1
    add_ = aten.add_.Tensor(b_layers_1_total, x, alpha=0.5) @ layers.1
    return conv2d
  examples:
    x: f32[1,1,1,2]
    y: f32[1,2,2,2]
