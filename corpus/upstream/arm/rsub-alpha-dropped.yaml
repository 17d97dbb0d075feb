version: 1
name: "ScalarsToAttributePass rewrites rsub as a sub of its first two arguments and loses alpha."
passes: [executorch.backends.arm._passes.scalars_to_attribute_pass:ScalarsToAttributePass]
dialect: aten
finding:
  reported: "https://github.com/pytorch/executorch/pull/22197"
  rule: result/values
  node: sub_1
  message: "output 0 after call 1: expected -2.9000000953674316 at [0], found -0.8999999761581421 (rtol 2e-06, atol 3.6e-06)"
  seed: 2367969170
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[1] = input
    rsub = aten.rsub.Scalar(x, 0.1, 3.0)
    return rsub
  examples:
    x: f32[1]
