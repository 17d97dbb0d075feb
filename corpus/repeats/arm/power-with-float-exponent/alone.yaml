version: 1
name: executorch.backends.arm._passes.decompose_int_pow_pass:DecomposeIntPowPass breaks result/dtype
passes: [executorch.backends.arm._passes.decompose_int_pow_pass:DecomposeIntPowPass]
dialect: edge
finding:
  rule: result/dtype
  reach: fails
  node: aten_mul_tensor
  message: expected output 0 to be f32[1], found i16[1]
  seed: 2367969170
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i16[1] = input
    pow_1 = aten.pow.Tensor_Scalar(x, 2.0)
    return pow_1
  examples:
    x: i16[1]
