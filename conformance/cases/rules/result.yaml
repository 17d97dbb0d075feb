name: an index out of range after the pass is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y
scripted_pass:
  after: |
    x: f32[2,3] = input
    i = aten.full.default([3], 7, dtype=i64)
    y = aten.index_select.default(x, 1, i)
    return y
expect:
  diagnostics: [{rule: result/fails-to-run}]
---
name: an output of another dtype is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y
scripted_pass:
  after: |
    x: f32[2,3] = input
    y = aten._to_copy.default(x, dtype=f64)
    return y
expect:
  diagnostics: [{rule: result/dtype, node: y}]
---
name: an output of another shape is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y
scripted_pass:
  after: |
    x: f32[2,3] = input
    y = aten.view.default(x, [6])
    return y
expect:
  diagnostics: [{rule: result/shape, node: y}]
---
name: a dropped alpha is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.add.Tensor(x, x, alpha=2)
  return y
scripted_pass:
  after: |
    x: f32[2,3] = input
    y = aten.add.Tensor(x, x)
    return y
expect:
  diagnostics: [{rule: result/values, node: y}]
---
name: a dropped buffer mutation is reported
system: rules
program: |
  b: f32[2,3] = buffer
  x: f32[2,3] = input
  y = aten.add.Tensor(b, x)
  return y as buffer_mutation(b), x
scripted_pass:
  after: |
    b: f32[2,3] = buffer
    x: f32[2,3] = input
    y = aten.add.Tensor(b, x)
    return x
expect:
  diagnostics: [{rule: result/state}]
---
name: a dropped input mutation is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.neg.default(x)
  return y as input_mutation(x), y
scripted_pass:
  after: |
    x: f32[2,3] = input
    y = aten.neg.default(x)
    return y
expect:
  diagnostics: [{rule: result/input-mutation}]
---
name: a random draw folded into a constant is reported
system: rules
program: |
  y = aten.rand.default([64])
  return y
scripted_pass:
  after: |
    y = aten.full.default([64], 0.5)
    return y
expect:
  diagnostics: [{rule: result/random}]
