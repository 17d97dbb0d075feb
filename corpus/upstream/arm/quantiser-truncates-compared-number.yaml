version: 1
name: "Arm's quantiser gives the number in a comparison the tensor's dtype, so 0.5 becomes 0 beside integers."
passes: [tosa-int]
dialect: aten
finding:
  pass: "tosa-int"
  rule: result/values
  reach: wrong-result
  node: ge
  message: expected output 0 to have 0 at element 0, found 1; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i32[2] = input
    out = aten.ge.Scalar(x, 0.5)
    return out
  examples:
    x: i32[2](0, 1)
