version: 1
name: "DecomposeAnyPass emits one any for each dimension, so a tensor with none is never turned into a bool."
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.decompose_any_pass:DecomposeAnyPass"
  rule: result/dtype
  reach: wrong-result
  message: expected output 0 to be bool[], found f32[]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[] = input
    any_1 = aten.any.default(x)
    return any_1
  examples:
    x: f32[]
