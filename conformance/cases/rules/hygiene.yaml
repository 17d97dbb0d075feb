name: "<what> is reported"
system: rules
tags: [needs-pytorch]
program:
  graph: |
    b: f32[2] = buffer(b)
    x: f32[2] = input
    y = aten.add.Tensor(x, b)
    z = aten.relu.default(y)
    w = aten.clone.default(x)
    return z, w
  state: {b: "f32[2](1, 1)"}
passes: ["untidy_passes.py:<pass>"]
dialect: core
expect:
  diagnostics: [{rule: "<rule>"}]
table:
  - {what: a stored broadcast, pass: stores_a_broadcast, rule: state/zero-stride}
  - {what: a stored tensor with a history, pass: stores_a_non_leaf, rule: state/not-leaf}
  - {what: a lost stack trace, pass: loses_the_stack, rule: meta/lost}
  - {what: a spec of another dtype, pass: leaves_a_wrong_spec, rule: meta/spec}
  - {what: an output that became an input, pass: returns_its_input, rule: interface/output-alias}
  - {what: a change that was only claimed, pass: always_says_modified, rule: contract/needless-modified}
---
name: an alloc of a symbolic size is reported
system: rules
tags: [needs-pytorch]
program:
  symbols: {s0: {min: 2, max: 8, hint: 3}}
  graph: |
    x: f32[s0] = input
    y = aten.relu.default(x)
    return y
passes: ["untidy_passes.py:allocates_a_symbol"]
dialect: edge
expect:
  diagnostics: [{rule: alloc/spec-mismatch, node: alloc}, {rule: alloc/symbolic-size}]
