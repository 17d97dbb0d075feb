name: a parameter that is not stored is reported
system: rules
program:
  graph: |
    w: f32[2] = parameter
    return w
  state_dict: {}
expect:
  diagnostics: [{rule: state/missing, node: w}]
---
name: a non-persistent buffer in the state dict is reported
system: rules
program:
  graph: |
    b: f32[2] = buffer(b, persistent=False)
    return b
  state_dict: {b: "f32[2]"}
  constants: {}
expect:
  diagnostics: [{rule: state/wrong-table, node: b}]
---
name: a stored tensor of another dtype is reported
system: rules
program:
  graph: |
    w: f32[2] = parameter
    return w
  state: {w: "f64[2]"}
expect:
  diagnostics: [{rule: state/type, node: w}]
---
name: a stored tensor of another shape is reported
system: rules
program:
  graph: |
    w: f32[2] = parameter
    return w
  state: {w: "f32[3]"}
expect:
  diagnostics: [{rule: state/type, node: w}]
---
name: a stored fake tensor is reported
system: rules
program:
  graph: |
    w: f32[2] = parameter
    return w
  state: {w: "fake(f32[2])"}
expect:
  diagnostics: [{rule: state/fake, node: w}]
