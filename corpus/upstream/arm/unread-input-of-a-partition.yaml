version: 1
name: "A partition that reads only the shape of an input loses that input, and is still called with it."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "tosa-reference-model"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: ValueError: Invalid inputs."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2] = input
    out = aten.zeros_like.default(x)
    return out
