version: 1
name: "FoldScalarMulIntoConvPass makes a new buffer for a weight or bias that is a buffer, and does not say whether it is persistent."
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.fold_scalar_mul_into_conv_pass:FoldScalarMulIntoConvPass"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: Must set persistent_buffer when creating a new buffer."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    b_cache: f32[1] = buffer(cache, persistent=False)
    c_table: f32[1,1,1] = constant(table)
    x: f32[1,1,1] = input
    convolution = aten.convolution.default(x, c_table, b_cache, [2], [1], [1], False, [0], 1)
    mul = aten.mul.Tensor(convolution, -1.75)
    return mul
  examples:
    x: f32[1,1,1]
