version: 1
name: "A product of integers and a float number keeps the integer dtype in the partition, and the next call raises on the mismatch."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.exir_to_tosa_pass:ExirToTosaPass"
  rule: crash/exception
  reach: fails
  message: "TosaValueError: Expected matching dtypes but got torch.int32 and torch.float32"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i32[2] = input
    y = aten.mul.Scalar(x, 1.5)
    out = aten.sub.Tensor(y, 1)
    return out
