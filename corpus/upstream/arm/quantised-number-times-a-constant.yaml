version: 1
name: "ReplaceScalarWithTensorByProfilePass takes a stored operand for a proxy, and raises, as for the bias of any addmm."
passes: [tosa-int]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.replace_scalar_with_tensor_pass:ReplaceScalarWithTensorByProfilePass"
  rule: crash/exception
  reach: fails
  message: "AttributeError: 'Parameter' object has no attribute 'to_tensor'"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    b: f32[2] = parameter
    w: f32[2,2] = parameter
    x: f32[2,2] = input
    out = aten.addmm.default(b, x, w)
    return out
