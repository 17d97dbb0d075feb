version: 1
name: "DecomposeAvgPool2dPass applies divisor_override as a factor of the whole kernel's size, which a window that ceil_mode cuts short does not have."
tags: [silent]
passes: [executorch.backends.arm._passes.decompose_avg_pool2d_pass:DecomposeAvgPool2dPass]
dialect: aten
finding:
  rule: result/values
  node: mul
  message: "output 0 after call 1: expected 1.84375 at [0, 0, 0, 0], found 2.765625 (rtol 2e-06, atol 4.8e-06)"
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
