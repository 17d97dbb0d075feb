version: 1
name: "ReplaceScalarWithTensorArgPass gives the scalar the tensor's dtype, which truncates a float beside an integer tensor."
passes: [executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass]
dialect: aten
finding:
  pass: "executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass"
  rule: result/values
  reach: isolated
  node: add
  message: expected output 0 to have -3.75 at element 0, found -4.0; 1 of 1 elements differ
  seed: 11
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i16[1] = input
    sub = aten.sub.Scalar(x, -1.25)
    add = aten.add.Scalar(sub, -2.0, 3)
    return add
  examples:
    x: i16[1]
