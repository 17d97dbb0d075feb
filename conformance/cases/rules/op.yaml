name: a missing argument is reported
system: rules
program: |
  x: f32[2,3] = input
  y: f32[2,3] = aten.add.Tensor(x)
  return y
expect:
  diagnostics: [{rule: op/missing-argument, node: y}]
---
name: an unknown keyword is reported
system: rules
program: |
  x: f32[2,3] = input
  y: f32[2,3] = aten.add.Tensor(x, x, beta=2)
  return y
expect:
  diagnostics: [{rule: op/unexpected-argument, node: y}]
---
name: a string in the place of dimensions is reported
system: rules
program: |
  x: f32[2,3] = input
  y: f32[3,2] = aten.permute.default(x, "10")
  return y
expect:
  diagnostics: [{rule: op/argument-type, node: y}]
---
name: matrices that cannot be multiplied are reported
system: rules
program: |
  x: f32[2,3] = input
  y: f32[2,3] = aten.mm.default(x, x)
  return y
expect:
  diagnostics: [{rule: op/invalid-arguments, node: y}]
