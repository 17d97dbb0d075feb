name: a dropped user input is reported
system: rules
program: |
  x: f32[2,3] = input
  unused: f32[1] = input
  return x
scripted_pass:
  after: |
    x: f32[2,3] = input
    return x
expect:
  diagnostics: [{rule: interface/input-count}]
---
name: an input of another dtype is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y
scripted_pass:
  after: |
    x: f64[2,3] = input
    y = aten.relu.default(x)
    return y
expect:
  diagnostics: [{rule: interface/input-type, node: x}]
---
name: a positional input turned into a keyword is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y
scripted_pass:
  after:
    graph: |
      x: f32[2,3] = input
      y = aten.relu.default(x)
      return y
    input_tree: '((), {"x": *})'
expect:
  diagnostics: [{rule: interface/input-tree}]
---
name: an added output is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y
scripted_pass:
  after: |
    x: f32[2,3] = input
    y = aten.relu.default(x)
    return y, x
expect:
  diagnostics: [{rule: interface/output-count}]
---
name: an output wrapped in a list is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y
scripted_pass:
  after:
    graph: |
      x: f32[2,3] = input
      y = aten.relu.default(x)
      return y
    output_tree: "[*]"
expect:
  diagnostics: [{rule: interface/output-tree}]
---
name: a buffer that becomes persistent is reported
system: rules
program: |
  b: f32[2] = buffer(b, persistent=False)
  return b
scripted_pass:
  after: |
    b: f32[2] = buffer
    return b
expect:
  diagnostics: [{rule: interface/persistence}]
