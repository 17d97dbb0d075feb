name: an input tree with an extra leaf is reported
system: rules
program:
  graph: |
    x: f32[2,3] = input
    y = aten.relu.default(x)
    return y
  input_tree: "((*, *), {})"
expect:
  diagnostics: [{rule: pytree/input-leaves}]
---
name: an output tree without a leaf is reported
system: rules
program:
  graph: |
    x: f32[2,3] = input
    y = aten.relu.default(x)
    return y
  output_tree: "()"
expect:
  diagnostics: [{rule: pytree/output-leaves}]
---
name: an input tree without kwargs is reported
system: rules
program:
  graph: |
    x: f32[2,3] = input
    y = aten.relu.default(x)
    return y
  input_tree: "(*,)"
expect:
  diagnostics: [{rule: pytree/form}]
