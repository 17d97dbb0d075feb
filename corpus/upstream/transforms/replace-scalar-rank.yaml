version: 1
name: "ReplaceScalarWithTensorArgPass makes the scalar a tensor of shape [1], which turns a 0-d result into a 1-d one."
tags: [silent]
passes: [executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass]
dialect: edge
finding:
  rule: result/shape
  node: aten_add_tensor
  message: "output 0 after call 1: expected [], found [1]"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: u8[] = input
    add = aten.add.Scalar(x, 1)
    return add
  examples:
    x: u8[]
