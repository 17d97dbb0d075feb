name: linear in a core program is reported
system: rules
program:
  graph: |
    x: f32[2,3] = input
    y = aten.linear.default(x, x)
    return y
  dialect: core
expect:
  diagnostics: [{rule: dialect/not-core, node: y}]
---
name: a plain operator in an edge program is reported
system: rules
program:
  graph: |
    x: f32[2,3] = input
    y = aten.relu.default(x)
    return y
  dialect: edge
expect:
  diagnostics: [{rule: dialect/not-edge, node: y}]
---
name: an edge operator in a core program is reported
system: rules
program:
  graph: |
    x: f32[2,3] = input
    y = edge.aten.relu.default(x)
    return y
  dialect: core
expect:
  diagnostics: [{rule: dialect/edge-operator, node: y}]
