version: 1
name: "LegalizePortableDimOrderPass raises on a program that writes in place to an input that requires gradients."
passes: [portable]
dialect: aten
finding:
  pass: "executorch.exir.passes.legalize_portable_dim_order_pass:LegalizePortableDimOrderPass"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: a leaf Variable that requires grad is being used in an in-place operation."
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_bias_5: f32[2,2,3] requires_grad = parameter(bias_5)
    x: f32[4] = input
    y: f32[1,2,3] = input
    z: f32[3,4,3] = input
    conv_transpose1d = aten.conv_transpose1d.default(y, p_bias_5, x, [1], [1], [0], 2)
    add_ = aten.add_.Tensor(z, conv_transpose1d)
    return add_
  examples:
    x: f32[4]
    y: f32[1,2,3]
    z: f32[3,4,3]
