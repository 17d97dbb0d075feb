version: 1
name: "DecomposeSignPass builds its zeros and ones with float scalars, which promotes an integer result to float32."
passes: [executorch.backends.arm._passes.decompose_sign_pass:DecomposeSignPass]
dialect: edge
finding:
  pass: "executorch.backends.arm._passes.decompose_sign_pass:DecomposeSignPass"
  rule: result/dtype
  reach: isolated
  node: aten_where_self_2
  message: expected output 0 to be i32[1], found f32[1]
  seed: 2701644344
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i32[1] = input
    sign = aten.sign.default(x)
    return sign
  examples:
    x: i32[1]
