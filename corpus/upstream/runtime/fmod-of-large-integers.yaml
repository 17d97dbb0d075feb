version: 1
name: "fmod of an int64 above 2 to the 53rd is rounded as a float64 would be."
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1 at element 0, found 0; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i64[2] = input
    out = aten.fmod.Scalar(x, 2)
    return out
  examples:
    x: i64[2](9007199254740993, 7)
