version: 1
name: executorch.backends.arm._passes.decompose_avg_pool2d_pass:DecomposeAvgPool2dPass breaks result/values
passes: [executorch.backends.arm._passes.decompose_avg_pool2d_pass:DecomposeAvgPool2dPass]
dialect: aten
finding:
  rule: result/values
  reach: wrong-result
  node: mul
  message: expected output 0 to have 2.34375 at element 3, found 3.515625; 4 of 4 elements differ
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2,3,2] = input
    avg_pool2d = aten.avg_pool2d.default(x, [3, 3], [1, 2], [0, 0], True, True, 2)
    return avg_pool2d
  examples:
    x: f32[2,2,3,2]
