version: 1
name: "Arm's quantiser shares the scale of a comparison's first operand though it is no float, and prepare_pt2e raises."
passes: [tosa-int]
dialect: aten
finding:
  pass: "tosa-int"
  rule: crash/exception
  reach: fails
  message: "KeyError: (x, out)"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: u8[2] = input
    y: f32[2] = input
    out = aten.gt.Tensor(x, y)
    return out
