version: 1
name: "Arm's quantiser annotates an in-place function, which then writes to the dequantised copy and no longer to the input."
passes: [tosa-int]
dialect: aten
finding:
  pass: "tosa-int"
  rule: result/input-mutation
  reach: wrong-result
  message: expected user input 0 after the call to have 9.0 at element 1, found 3.0; 2 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2] = input
    out = aten.square_.default(x)
    return out
  examples:
    x: f32[2](2, 3)
