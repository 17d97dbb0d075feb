name: a symbol that no input brings is reported
system: rules
program:
  graph: |
    x: f32[2,3] = input
    y: f32[s0] = custom.op.default(x)
    return y
  symbols: {s0: {min: 2, max: 8, hint: 4}}
expect:
  diagnostics: [{rule: symbol/no-source, node: y}]
---
name: a symbol without a range is reported
system: rules
program: |
  x: f32[s0@4] = input
  return x
expect:
  diagnostics: [{rule: symbol/no-range, node: x}]
---
name: an empty range is reported
system: rules
program:
  graph: |
    x: f32[s0] = input
    return x
  symbols: {s0: {min: 5, max: 3, hint: 4}}
expect:
  diagnostics: [{rule: symbol/empty-range, node: x}]
