version: 1
name: "The serialiser's canonicalize allows for a graph without inputs but not for one without outputs, and raises."
passes: [fxsmith.upstream:save_load]
dialect: aten
finding:
  pass: "fxsmith.upstream:save_load"
  rule: crash/exception
  reach: unknown
  message: "ValueError: not enough values to unpack (expected 2, got 0)"
  seed: 3
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    return
