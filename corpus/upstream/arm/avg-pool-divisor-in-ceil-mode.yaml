version: 1
name: "DecomposeAvgPool2dPass applies divisor_override as a factor of the whole kernel's size, which a window that ceil_mode cuts short does not have."
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.decompose_avg_pool2d_pass:DecomposeAvgPool2dPass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 2.34375 at element 3, found 3.515625; 4 of 4 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2,3,2] = input
    avg_pool2d = aten.avg_pool2d.default(x, [3, 3], [1, 2], [0, 0], True, True, 2)
    return avg_pool2d
  examples:
    x: f32[2,2,3,2]
