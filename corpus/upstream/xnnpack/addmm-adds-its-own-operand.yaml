version: 1
name: "The backend finds the operands of addmm among its distinct inputs, and raises where one tensor is both the addend and a factor."
passes: [xnnpack]
dialect: aten
finding:
  pass: "xnnpack"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: Invalid input type map given, <executorch.backends.xnnpack.operators.node_visitor.InputTypeToIndex object at 0x7f63a57f5510>, 3, [x, p_w]"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    w: f32[2,2] = parameter
    x: f32[2,2] = input
    out = aten.addmm.default(x, x, w)
    return out
