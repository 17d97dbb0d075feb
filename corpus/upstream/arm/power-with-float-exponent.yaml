version: 1
name: "DecomposeIntPowPass multiplies out a whole float exponent, so an integer base is not promoted to float."
tags: [silent]
passes: [executorch.backends.arm._passes.decompose_int_pow_pass:DecomposeIntPowPass]
dialect: edge
finding:
  rule: result/dtype
  node: aten_mul_tensor
  message: "output 0 after call 1: expected torch.float32, found torch.int16"
  seed: 2367969170
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: i16[1] = input
    pow_1 = aten.pow.Tensor_Scalar(x, 2.0)
    return pow_1
  examples:
    x: i16[1]
