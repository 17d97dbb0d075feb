name: a dangling get_attr is reported
system: rules
program:
  graph: |
    x: f32[2,3] = input
    a: f32[2,3] = get_attr(gone)
    y = aten.add.Tensor(x, a)
    return y
  lifted: false
expect:
  diagnostics: [{rule: attr/dangling, node: a}]
---
name: a constant left in a lifted program is reported
system: rules
program:
  graph: |
    x: f32[2,3] = input
    a = get_attr(table)
    y = aten.add.Tensor(x, a)
    return y
  attributes: {table: "f32[2,3]"}
  lifted: true
expect:
  diagnostics: [{rule: attr/not-lifted, node: a}]
