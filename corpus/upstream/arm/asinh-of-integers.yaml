version: 1
name: "DecomposeAsinhPass squares an integer operand in its own dtype, where the square overflows."
tags: [silent]
passes: [executorch.backends.arm._passes.decompose_asinh_pass:DecomposeAsinhPass]
dialect: edge
finding:
  rule: result/values
  node: aten_log_default
  message: "output 0 after call 1: expected -5.537349700927734 at [0], found nan (rtol 2e-06, atol 1.5e-06)"
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i8[1] = input
    asinh = aten.asinh.default(x)
    return asinh
  examples:
    x: i8[1](-127)
