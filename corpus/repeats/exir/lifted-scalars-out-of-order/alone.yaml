version: 1
name: fxsmith.upstream:to_edge breaks crash/exception
passes: [fxsmith.upstream:to_edge]
dialect: core
finding:
  rule: crash/exception
  reach: fails
  message: "SpecViolationError: Input spec name _lifted_tensor_constant0 does not match node name _lifted_tensor_constant1"
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    c_view: f32[3,1] = constant(view)
    mul = aten.mul.Tensor(c_view, 2)
    mul_1 = aten.mul.Tensor(c_view, 2)
    return mul, mul_1
  state:
    view: f32[3,1](-0.65625, -1.015625, -0.9375)
