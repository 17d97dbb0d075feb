version: 1
name: "InsertDataLayoutCastsPass casts a cat back to the dtype of its first operand, so joining integers and floats gives integers."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.insert_data_layout_casts_pass:InsertDataLayoutCastsPass"
  rule: result/dtype
  reach: wrong-result
  message: expected output 0 to be f32[4], found i32[4]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    b: i64[2] = buffer
    x: f32[2] = input
    out = aten.cat.default([b, x])
    return out
