version: 1
name: "A clamp whose minimum is above its maximum is handed to TOSA as it is, which raises."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.exir_to_tosa_pass:ExirToTosaPass"
  rule: crash/exception
  reach: fails
  message: "TosaValueError: max_val must be greater than or equal to min_val"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    out = aten.clamp.default(x, 1.0, -2.0)
    return out
