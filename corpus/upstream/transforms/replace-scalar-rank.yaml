version: 1
name: "ReplaceScalarWithTensorArgPass makes the scalar a tensor of shape [1], which turns a 0-d result into a 1-d one."
passes: [executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass"
  rule: result/shape
  reach: isolated
  node: aten_add_tensor
  message: expected output 0 to be u8[], found u8[1]
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: u8[] = input
    add = aten.add.Scalar(x, 1)
    return add
  examples:
    x: u8[]
