version: 1
name: "pow.Tensor_Tensor becomes TOSA's POW, which fails on a negative base."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "tosa-reference-model"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: REQUIRE() fails AT /project/reference_model/reference_model/src/ops/ewise_binary.cpp:647 operator()(): (x >= 0)"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    y: f32[2] = input
    out = aten.pow.Tensor_Tensor(x, y)
    return out
  examples:
    x: f32[2](-2, 1)
    y: f32[2](2)
