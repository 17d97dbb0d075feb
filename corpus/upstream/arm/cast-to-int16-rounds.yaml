version: 1
name: "DecorateFp32toInt32CastingPass truncates only casts to int32, so one to a narrower integer rounds to the nearest."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "tosa-reference-model"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0 at element 0, found 1; 2 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    out = aten._to_copy.default(x, dtype=i16)
    return out
  examples:
    x: f32[2](0.75, 1.5)
