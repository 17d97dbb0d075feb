version: 1
name: "DecomposeAsinhPass squares an integer operand in its own dtype, where the square overflows."
passes: [executorch.backends.arm._passes.decompose_asinh_pass:DecomposeAsinhPass]
dialect: edge
finding:
  pass: "executorch.backends.arm._passes.decompose_asinh_pass:DecomposeAsinhPass"
  rule: result/values
  reach: isolated
  node: aten_log_default
  message: expected output 0 to have -5.537349700927734 at element 0, found nan; 1 of 1 elements differ
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i8[1] = input
    asinh = aten.asinh.default(x)
    return asinh
  examples:
    x: i8[1](-127)
