version: 1
name: "A sum with a dtype is lowered in the dtype of its operand."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "tosa-reference-model"
  rule: result/dtype
  reach: wrong-result
  message: expected output 0 to be f32[], found f16[]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f16[2] = input
    out = aten.sum.dim_IntList(x, [0], dtype=f32)
    return out
