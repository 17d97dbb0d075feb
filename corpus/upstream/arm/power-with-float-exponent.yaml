version: 1
name: "DecomposeIntPowPass multiplies out a whole float exponent, so an integer base is not promoted to float."
passes: [tosa-int]
finding:
  pass: "executorch.backends.arm._passes.decompose_int_pow_pass:DecomposeIntPowPass"
  rule: crash/exception
  reach: fails
  message: "ValueError: tosa.MUL.default: Expected all tensors to have dtype DType.INT16, but found inconsistent dtype DType.INT32."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i16[1] = input
    pow_1 = aten.pow.Tensor_Scalar(x, 2.0)
    return pow_1
  examples:
    x: i16[1]
