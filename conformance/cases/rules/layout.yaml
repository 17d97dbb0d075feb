name: a lost channels-last order is reported
system: rules
program: |
  x: f32[1,2,3,4] channels_last = input
  y = aten.clone.default(x)
  return y
scripted_pass:
  after: |
    x: f32[1,2,3,4] channels_last = input
    y = aten.clone.default(x, memory_format=contiguous_format)
    return y
expect:
  diagnostics: [{rule: layout/dim-order, node: y}]
