version: 1
name: "DecomposeMaxPool2dPass gives other values for a dilated pool in ceil mode."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_maxpool2d_with_dilation_pass:DecomposeMaxPool2dPass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -0.875 at element 3, found 0.5625; 6 of 16 elements differ
  seed: 77
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,4,4] = input
    y: f32[2,4,2] = input
    max_pool1d = aten.max_pool1d.default(x, [2], [2], [0], [2], True)
    add = aten.add.Tensor(max_pool1d, y)
    return add
  examples:
    x: f32[2,4,4]
    y: f32[2,4,2]
