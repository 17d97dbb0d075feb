name: a name defined twice is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  y = aten.neg.default(x)
  return y
expect:
  diagnostics: [{rule: graph/duplicate-name, node: y}]
---
name: a use of an erased node is reported
system: rules
program: |
  x: f32[2,3] = input
  y: f32[2,3] = aten.add.Tensor(x, erased)
  return y
expect:
  diagnostics: [{rule: graph/undefined, node: y}]
---
name: a use before the definition is reported
system: rules
program: |
  x: f32[2,3] = input
  z: f32[2,3] = aten.neg.default(y)
  y = aten.relu.default(x)
  return z
expect:
  diagnostics: [{rule: graph/use-before-definition, node: z}]
---
name: a placeholder after a call is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  late: f32[2,3] = input
  return y
expect:
  diagnostics: [{rule: graph/placeholder-order, node: late}]
---
name: a graph without an output node is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
expect:
  diagnostics: [{rule: graph/output}]
---
name: a node after the output node is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y
  z = aten.neg.default(y)
expect:
  diagnostics: [{rule: graph/output, node: z}]
---
name: a fault in a subgraph is named by its path
system: rules
program:
  graph: |
    x: f32[2,3] = input
    p: bool[] = input
    g = get_attr(branch)
    both: (f32[2,3],) = higher_order.cond(p, g, g, (x,))
    z = getitem(both, 0)
    return z
  subgraphs:
    branch: |
      a: f32[2,3] = input
      y: f32[2,3] = aten.relu.default(x)
      return y
expect:
  diagnostics: [{rule: graph/undefined, node: branch.y}]
