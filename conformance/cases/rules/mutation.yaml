name: a mutation of an unknown buffer is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y as buffer_mutation(gone), x
expect:
  diagnostics: [{rule: mutation/unknown-target, node: y}]
---
name: a mutation that does not broadcast is reported
system: rules
program: |
  b: f32[2] = buffer
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y as buffer_mutation(b), x
expect:
  diagnostics: [{rule: mutation/shape, node: y}]
---
name: a float written back to an integer input is reported
system: rules
program: |
  n: i64[2,3] = input
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y as input_mutation(n), x
expect:
  diagnostics: [{rule: mutation/dtype, node: y}]
