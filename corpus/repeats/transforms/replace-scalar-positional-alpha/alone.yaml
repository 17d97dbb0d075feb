version: 1
name: "ReplaceScalarWithTensorArgPass passes alpha on by position, though the Tensor overloads take it by keyword only."
passes: [executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass"
  rule: crash/exception
  reach: isolated
  message: "RuntimeError: aten::sub() takes 2 positional argument(s) but 3 was/were given.  Declaration: aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    sub = aten.sub.Scalar(x, -0.2, 2)
    return sub
  examples:
    x: f32[1]
