name: a change that the pass denies is reported
system: rules
program: |
  x: f32[2,3] = input
  c = aten.clone.default(x)
  y = aten.relu.default(c)
  return y
scripted_pass:
  says_modified: false
  after: |
    x: f32[2,3] = input
    y = aten.relu.default(x)
    return y
expect:
  diagnostics: [{rule: contract/modified-flag}]
---
name: a pass that varies between runs is reported
system: rules
program: |
  x: f32[2,3] = input
  c = aten.clone.default(x)
  y = aten.relu.default(c)
  return y
scripted_pass:
  fault: varies
  after: |
    x: f32[2,3] = input
    y = aten.relu.default(x)
    return y
expect:
  diagnostics: [{rule: contract/nondeterministic}]
---
name: a pass object that remembers its last run is reported
system: rules
program: |
  x: f32[2,3] = input
  c = aten.clone.default(x)
  y = aten.relu.default(c)
  return y
scripted_pass:
  fault: keeps_state
  after: |
    x: f32[2,3] = input
    y = aten.relu.default(x)
    return y
expect:
  diagnostics: [{rule: contract/state-carried}]
---
name: a pass that undoes its own work is reported
system: rules
program: |
  x: f32[2,3] = input
  c = aten.clone.default(x)
  y = aten.relu.default(c)
  return y
scripted_pass:
  promises: {idempotent: true}
  after: |
    x: f32[2,3] = input
    y = aten.relu.default(x)
    return y
  then: |
    x: f32[2,3] = input
    c = aten.clone.default(x)
    y = aten.relu.default(c)
    return y
expect:
  diagnostics: [{rule: contract/not-idempotent}]
---
name: an operator that should be gone is reported
system: rules
program: |
  x: f32[2,3] = input
  c = aten.clone.default(x)
  y = aten.relu.default(c)
  return y
scripted_pass:
  promises: {no_operators: [aten.clone]}
expect:
  diagnostics: [{rule: contract/operator-left, node: c}]
---
name: a constant that should be lifted is reported
system: rules
program:
  graph: |
    a = get_attr(table)
    return a
  attributes: {table: "f32[2]"}
scripted_pass:
  promises: {lifted: true}
expect:
  diagnostics: [{rule: contract/not-lifted, node: a}]
---
name: a view that should be gone is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.view.default(x, [6])
  return y
scripted_pass:
  promises: {no_views: true}
expect:
  diagnostics: [{rule: contract/view-left, node: y}]
---
name: a call that should be an out call is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y
scripted_pass:
  promises: {out_variants: true}
expect:
  diagnostics: [{rule: contract/not-out-variant, node: y}]
---
name: dead code that should be gone is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.neg.default(x)
  return x
scripted_pass:
  promises: {no_dead_code: true}
expect:
  diagnostics: [{rule: contract/dead-code, node: y}]
---
name: <what> is reported
system: rules
tags: [needs-pytorch]
program: |
  x: f32[2,3] = input
  c = aten.clone.default(x)
  y = aten.relu.default(c)
  return y
passes: ["faulty_passes.py:<pass>"]
dialect: core
expect:
  diagnostics: [{rule: contract/<rule>}]
table:
  - {what: a failed check of the user's, pass: drop_clones, rule: user-check}
  - {what: a result that PyTorch's verifier rejects, pass: relu_from_python, rule: verifier}
---
name: a write into a weight that the caller holds is reported
system: rules
tags: [needs-pytorch]
program: |
  w: f32[3] = parameter(w)
  x: f32[3] = input
  y = aten.add.Tensor(x, w)
  return y
passes: ["faulty_passes.py:scale_in_place"]
dialect: core
expect:
  diagnostics: [{rule: contract/writes-weights}]
