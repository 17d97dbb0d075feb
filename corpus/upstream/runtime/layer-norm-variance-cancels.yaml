version: 1
name: "The layer norm kernel loses a variance that is small beside the mean."
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.7772375345230103 at element 0, found 1.235264778137207; 2 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,2] = input
    out = aten.layer_norm.default(x, [2])
    return out
  examples:
    x: f32[1,2](100.25, 100.24219)
