version: 1
name: "DecomposeAsinhPass adds a negative operand to the root of its square plus one, where the two cancel."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_asinh_pass:DecomposeAsinhPass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -9.903487205505371 at element 0, found -6.931471824645996; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    out = aten.asinh.default(x)
    return out
  examples:
    x: f32[2](-10000, 1)
