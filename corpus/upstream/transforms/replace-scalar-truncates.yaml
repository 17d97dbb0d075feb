version: 1
name: "ReplaceScalarWithTensorArgPass gives the scalar the tensor's dtype, which truncates a float beside an integer tensor."
tags: [silent]
passes: [executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass]
dialect: aten
finding:
  rule: result/values
  node: add
  message: "output 0 after call 1: expected -3.75 at [0], found -4.0 (rtol 2e-06, atol 5.3e-06)"
  seed: 11
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  dialect: aten
  graph: |
    x: i16[1] = input
    sub = aten.sub.Scalar(x, -1.25)
    add = aten.add.Scalar(sub, -2.0, 3)
    return add
  examples:
    x: i16[1]
