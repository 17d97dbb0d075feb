version: 1
name: "ConvertMinMaxPass emits one reduction for each dimension in the list, and so none for an empty one, which means all."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "tosa-reference-model"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: RuntimeError: shape '[1, 1]' is invalid for input of size 4"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    out = aten.amax.default(x, [], True)
    return out
