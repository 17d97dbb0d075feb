version: 1
name: executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass breaks result/input-mutation
passes: [executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass]
dialect: aten
finding:
  rule: result/input-mutation
  message: "input 1 after call 1: expected 2.799999952316284 at [0], found 2.0 (rtol 2e-06, atol 2e-07)"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i8[1] = input
    y: f32[1] = input
    z: bool[1] = input
    add = aten.add.Scalar(x, 1.8)
    copy_ = aten.copy_.default(y, add)
    return z
  examples:
    x: i8[1]
    y: f32[1]
    z: bool[1]
