name: what kind of node is <what>
system: utilities
program:
  attributes: {table: "f32[2]"}
  graph: |
    w: f32[2] = parameter
    b: f32[2] = buffer
    n: f32[2] = buffer(n, persistent=False)
    c: f32[2] = constant
    o: object("test.Queue") = object
    x: f32[2] = input
    a = get_attr(table)
    y = aten.add.Tensor(x, a)
    return y
calls: |
  is_get_attr_node(<node>) -> <get_attr>
  is_param_node(<node>) -> <param>
table:
  - {what: a get_attr, node: a, get_attr: "True", param: "True"}
  - {what: a parameter, node: w, get_attr: "False", param: "True"}
  - {what: a buffer, node: b, get_attr: "False", param: "True"}
  - {what: a non-persistent buffer, node: n, get_attr: "False", param: "True"}
  - {what: a lifted constant, node: c, get_attr: "False", param: "True"}
  - {what: a lifted object, node: o, get_attr: "False", param: "False"}
  - {what: a user input, node: x, get_attr: "False", param: "False"}
  - {what: a call, node: y, get_attr: "False", param: "False"}
---
name: the get_attr of a subgraph is a get_attr
system: utilities
program:
  graph: |
    x: f32[2] = input
    g = get_attr(branch)
    return x
  subgraphs:
    branch: |
      v: f32[2] = input
      return v
calls: |
  is_get_attr_node(g) -> True
---
name: get_param_tensor gives the tensor of <input>
system: utilities
program:
  shared: {t: "f32[2]"}
  graph: |
    n = <input>
    return n
  state: {inner.n: $t}
calls: |
  get_param_tensor(n) -> $t
table:
  - {input: parameter(inner.n)}
  - {input: buffer(inner.n)}
  - {input: "buffer(inner.n, persistent=False)"}
  - {input: constant(inner.n)}
---
name: get_param_tensor gives the attribute <path> of an unlifted program
system: utilities
program:
  shared: {t: "f32[2]"}
  attributes: {<path>: $t}
  graph: |
    a = get_attr(<path>)
    return a
calls: |
  get_param_tensor(a) -> $t
table: [{path: table}, {path: inner.table}]
---
name: get_param_tensor looks in the owning module first
system: utilities
program:
  shared: {outer: "f32[2]", inner: "f32[2]"}
  attributes: {table: $outer}
  graph: |
    a = get_attr(table)
    return a
  subgraphs:
    branch:
      attributes: {table: $inner}
      graph: |
        a = get_attr(table)
        return a
calls: |
  get_param_tensor(`branch.a`) -> $inner
  get_param_tensor(a) -> $outer
---
name: get_param_tensor looks at the root next
system: utilities
program:
  shared: {outer: "f32[2]"}
  attributes: {table: $outer}
  graph: |
    a = get_attr(table)
    return a
  subgraphs:
    branch: |
      a: f32[2] = get_attr(table)
      return a
calls: |
  get_param_tensor(`branch.a`) -> $outer
expect:
  diagnostics: [{rule: attr/dangling, node: branch.a}]
---
name: get_param_tensor gives nothing for no node, and an error for any other
system: utilities
program: |
  x: f32[2] = input
  y = aten.relu.default(x)
  return y
calls: |
  get_param_tensor(None) -> None
  get_param_tensor(x) raises error "unsupported"
  get_param_tensor(y) raises error "unsupported"
---
name: get_first_fake_tensor of <what>
system: utilities
program:
  symbols: {s0: {min: 2, max: 8, hint: 3}}
  graph: |
    x: f16[s0,4] = input
    both = aten.max.dim(x, 1)
    n = aten.sym_size.int(x, 0)
    return x
calls: |
  get_first_fake_tensor(<node>) <outcome>
table:
  - {what: one tensor, node: x, outcome: "-> f16[s0,4]"}
  - {what: several tensors, node: both, outcome: "-> f16[s0]"}
  - {what: a size, node: n, outcome: raises error "tensor"}
---
name: create_node adds a call at the insertion point
system: utilities
program: |
  x: f32[2] = input
  y = edge.aten.neg.default(x)
  return y
calls: |
  n = create_node("edge.aten.add.Tensor", [x, x], {"alpha": 2}, before=y)
  target(n) -> "edge.aten.add.Tensor"
expect:
  graph: |
    x = input
    n: f32[2] = edge.aten.add.Tensor(x, x, alpha=2)
    y = edge.aten.neg.default(x)
    return y
---
name: create_node adds no pair when <what>
system: utilities
program: |
  x: f32[2] = input
  return x
calls: |
  n = create_node("aten.relu.default", [x], <options>)
  target(n) -> "aten.relu.default"
expect:
  nodes: {call_function: 1}
table:
  - {what: it is not asked to, options: "q_params=(0.5, 0, -128, 127, i8)"}
  - {what: it has no parameters, options: quantize=True}
