version: 1
name: "ScalarsToAttributePass sets a call's arguments inside its loop over them, which drops those that follow a number."
passes: [tosa-int]
finding:
  pass: "executorch.backends.arm._passes.scalars_to_attribute_pass:ScalarsToAttributePass"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: aten::sub() is missing value for argument 'other'. Declaration: aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1] = input
    sub = aten.sub.Tensor(2, x)
    return sub
  examples:
    x: f32[1]
