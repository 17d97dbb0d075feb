name: a <kind> of type <type> becomes a fake tensor
system: fake
program: |
  w: <type> = <kind>
  x: f32[2] = input
  return w
calls: |
  get_fake_program()
  stored("w") -> fake(<type>)
expect:
  diagnostics: [{rule: state/fake, node: w}]
table:
  - {kind: parameter, type: "f32[2,3]"}
  - {kind: buffer, type: "i64[]"}
  - {kind: parameter, type: "f16[2,3]{1,2}"}
---
name: a fake tensor has static sizes in a dynamic program
system: fake
program:
  symbols: {s0: {min: 2, max: 8, hint: 3}}
  graph: |
    w: f32[3] = parameter
    x: f32[s0,3] = input
    y = aten.mul.Tensor(x, w)
    return y
calls: |
  get_fake_program()
  stored("w") -> fake(f32[3])
  val(y) -> f32[s0,3]
  update_to_real_program()
---
name: reading a fake tensor is an error that names it
system: fake
program:
  graph: |
    w: f32[2] = parameter(fc.weight)
    return w
  state: {fc.weight: "f32[2](1, 2)"}
calls: |
  read("fc.weight") -> [1.0, 2.0]
  get_fake_program()
  read("fc.weight") raises error "fc.weight"
  use_real_program()
  read("fc.weight") -> [1.0, 2.0]
---
name: a fake program shares the constants
system: fake
program:
  shared: {table: "f32[2]", mask: "f32[2]"}
  graph: |
    m = buffer(m, persistent=False)
    c = constant
    y = aten.mul.Tensor(m, c)
    return y
  state: {c: $table, m: $mask}
calls: |
  get_fake_program()
  stored("c") -> $table
  stored("m") -> $mask
---
name: a fake program keeps the <dialect> dialect
system: fake
program:
  dialect: <dialect>
  graph: |
    x: f32[2] = input
    y = <prefix>aten.relu.default(x)
    return y
calls: |
  get_fake_program()
  dialect() -> "<dialect>"
table:
  - {dialect: aten, prefix: ""}
  - {dialect: core, prefix: ""}
  - {dialect: edge, prefix: edge.}
---
name: <edit> on the fake program does not reach the real one
system: fake
program:
  symbols: {s0: {min: 2, max: 8, hint: 3}}
  module_calls: [inner]
  graph: |
    w: f32[1] = parameter
    x: f32[s0] = input
    y = aten.add.Tensor(x, w)
    return y
calls: |
  get_fake_program()
  <edit>
  use_real_program()
  target(y) -> "aten.add.Tensor"
  module_calls() -> ["inner"]
expect:
  inputs: [parameter w, user x]
  state_dict: {w: "f32[1]"}
table:
  - {edit: 'set_target(y, "aten.mul.Tensor")'}
  - {edit: clear("signature")}
  - {edit: clear("symbols")}
  - {edit: clear("module_calls")}
  - {edit: clear("state_dict")}
---
name: a program without fake-tensor metadata has no fake
system: fake
program: |
  y = aten.full.default([2], 1.0)
  return y
calls: |
  get_fake_program() raises error "fake-tensor metadata"
---
name: updating puts the real tensors back by identity
system: fake
program:
  shared: {weight: "f32[2](2, 3)", count: "f32[2](1)"}
  graph: |
    w = parameter
    b = buffer
    y = aten.add.Tensor(w, b)
    return y
  state: {w: $weight, b: $count}
calls: |
  get_fake_program()
  update_to_real_program()
  stored("w") -> $weight
  stored("b") -> $count
expect:
  results: ["f32[2](3, 4)"]
---
name: updating keeps tied weights tied
system: fake
program:
  shared: {weight: "f32[2]"}
  graph: |
    a = parameter
    b = parameter
    return a, b
  state: {a: $weight, b: $weight}
calls: |
  get_fake_program()
  update_to_real_program()
  stored("a") -> $weight
  stored("b") -> $weight
---
name: updating keeps the other edits of the fake program
system: fake
program:
  graph: |
    w: f32[2] = parameter
    x: f32[2] = input
    y = aten.add.Tensor(x, w)
    return y
  state: {w: "f32[2](2, 3)"}
  examples: {x: "f32[2](5, 7)"}
calls: |
  get_fake_program()
  set_target(y, "aten.mul.Tensor")
  clear("state_dict")
  update_to_real_program()
expect:
  results: ["f32[2](10, 21)"]
