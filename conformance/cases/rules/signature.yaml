name: a placeholder without a spec is reported
system: rules
program: |
  x: f32[2,3] = input
  extra: f32[2,3] = placeholder
  return x
expect:
  diagnostics: [{rule: signature/input-count, node: extra}]
---
name: an input spec that keeps an old name is reported
system: rules
program:
  graph: |
    x: f32[2,3] = input
    y = aten.relu.default(x)
    return y
  signature: {inputs: [user old]}
expect:
  diagnostics: [{rule: signature/input-name, node: x}]
---
name: a tensor under the spec of a literal is reported
system: rules
program: |
  x: f32[2,3] = input(3)
  return x
expect:
  diagnostics: [{rule: signature/input-kind, node: x}]
---
name: a parameter after a user input is reported
system: rules
program: |
  x: f32[2,3] = input
  w: f32[2,3] = parameter
  y = aten.add.Tensor(x, w)
  return y
expect:
  diagnostics: [{rule: signature/input-order, node: w}]
---
name: a result without a spec is reported
system: rules
program:
  graph: |
    x: f32[2,3] = input
    y = aten.relu.default(x)
    return y, x
  signature: {outputs: [y]}
expect:
  diagnostics: [{rule: signature/output-count, node: output}]
---
name: an output spec that keeps an old name is reported
system: rules
program:
  graph: |
    x: f32[2,3] = input
    y = aten.relu.default(x)
    return y
  signature: {outputs: [x]}
expect:
  diagnostics: [{rule: signature/output-name, node: output}]
---
name: a mutation after a user output is reported
system: rules
program: |
  b: f32[2,3] = buffer
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y, y as buffer_mutation(b)
expect:
  diagnostics: [{rule: signature/output-order, node: output}]
---
name: a module signature that names an erased node is reported
system: rules
program:
  graph: |
    x: f32[2,3] = input
    y = aten.relu.default(x)
    return y
  module_calls:
    - {path: inner, input_tree: "((*,), {})", output_tree: "*", inputs: [x], outputs: [erased]}
expect:
  diagnostics: [{rule: signature/module-call}]
