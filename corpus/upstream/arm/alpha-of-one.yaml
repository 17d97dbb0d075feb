version: 1
name: "DecomposeAddSubAlphaPass leaves an alpha of 1 in place, and the TOSA operator takes none."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.exir_to_tosa_pass:ExirToTosaPass"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: tosa::ADD() expected at most 2 argument(s) but received 3 argument(s). Declaration: tosa::ADD(Tensor input1, Tensor input2) -> Tensor"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    y: f32[2] = input
    out = aten.add.Tensor(x, y, alpha=1.0)
    return out
