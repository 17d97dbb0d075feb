version: 1
name: "A slice that starts before the beginning is not clamped, and its negative offset cannot be serialised."
passes: [xnnpack]
dialect: aten
finding:
  pass: "xnnpack"
  rule: crash/exception
  reach: fails
  message: "CalledProcessError: Command 'flatc --binary schema.fbs schema.json' returned non-zero exit status 1."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[3] = input
    out = aten.slice.Tensor(x, 0, -5, 2)
    return out
