version: 1
name: executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass breaks result/dtype
passes: [executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass]
dialect: aten
finding:
  rule: result/dtype
  node: sub
  message: "output 0 after call 1: expected torch.float32, found torch.int32"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i32[1] = input
    sub = aten.sub.Scalar(x, 0.7)
    return sub
  examples:
    x: i32[1]
