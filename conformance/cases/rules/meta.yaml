name: a call without metadata is reported
system: rules
program: |
  x: f32[2,3] = input
  y: ? = aten.relu.default(x)
  return y
expect:
  diagnostics: [{rule: meta/missing, node: y}]
---
name: a list recorded for one tensor is reported
system: rules
program: |
  x: f32[2,3] = input
  y: [f32[2,3]] = aten.relu.default(x)
  return x
expect:
  diagnostics: [{rule: meta/kind, node: y}]
---
name: a stale dtype is reported
system: rules
program: |
  x: f32[2,3] = input
  y: f32[2,3] = aten.gt.Scalar(x, 0)
  return y
expect:
  diagnostics: [{rule: meta/dtype, node: y}]
---
name: a stale shape is reported
system: rules
program: |
  x: f32[2,3] = input
  y: f32[2,3] = aten.permute.default(x, [1, 0])
  return y
expect:
  diagnostics: [{rule: meta/shape, node: y}]
---
name: a stale dim order is reported
system: rules
program: |
  x: f32[2,3] = input
  y: f32[3,2] = aten.permute.default(x, [1, 0])
  return y
expect:
  diagnostics: [{rule: meta/dim-order, node: y}]
---
name: an unknown result that does not suit its reader is reported
system: rules
program: |
  x: f32[2,3] = input
  y: f32[5] = custom.op.default(x)
  z: f32[2,3] = aten.add.Tensor(x, y)
  return z
expect:
  diagnostics: [{rule: meta/operand, node: z}]
