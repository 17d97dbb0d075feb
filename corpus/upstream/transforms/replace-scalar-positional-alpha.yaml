version: 1
name: "ReplaceScalarWithTensorArgPass passes alpha on by position, though the Tensor overloads take it by keyword only."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: aten::add() takes 2 positional argument(s) but 3 was/were given.  Declaration: aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    out = aten.add.Scalar(x, 2, 0.5)
    return out
