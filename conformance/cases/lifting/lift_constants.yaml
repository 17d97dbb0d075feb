name: a constant read twice is lifted once
system: lifting
program:
  attributes: {table: "f32[2,3]"}        # values are seeded unless given
  graph: |
    x: f32[2,3] = input
    a = get_attr(table)
    b = get_attr(table)
    y = aten.add.Tensor(x, a)            # a type left out is inferred; one that is written is checked
    z = aten.mul.Tensor(y, b)
    return z
passes: [lift-constants]
expect:
  inputs: [constant lifted_tensor_0, user x]
  no_nodes: [get_attr]
---
name: a tensor and an object go between the buffers and the user inputs
system: lifting
tags: [reference]
program:
  attributes: {table: "f32[2,3]", queue: 'object("test.Queue")'}
  graph: |
    w: f32[2,3] = parameter
    b: f32[2,3] = buffer
    x: f32[2,3] = input
    y: f32[2,3] = input
    t = get_attr(table)
    o = get_attr(queue)
    s = aten.add.Tensor(x, y)
    u = aten.add.Tensor(s, w)
    v = aten.add.Tensor(u, b)
    z = aten.add.Tensor(v, t)
    return z, o
passes: [lift-constants]
expect:
  inputs:
    - parameter w
    - buffer b
    - constant lifted_tensor_0 target=lifted_tensor_0
    - object lifted_custom_0 target=lifted_custom_0 class=test.Queue
    - user x
    - user y
  nodes: {placeholder: 6, get_attr: 0}
  constants: {lifted_tensor_0: "f32[2,3]", lifted_custom_0: 'object("test.Queue")'}
---
name: a constant under module <module> comes first, and has it in its name
system: lifting
tags: [reference]
program:
  attributes: {table: "f32[2](1, 2)"}
  graph: |
    x: f32[2] = input
    y: f32[2] = input
    t = get_attr(table) @ <module>
    s = aten.add.Tensor(x, y)
    z = aten.add.Tensor(s, t) @ <module>
    return z
passes: [lift-constants]
expect:
  inputs: [constant lifted_tensor_0 target=<module>.lifted_tensor_0, user x, user y]
  constants: {<module>.lifted_tensor_0: "f32[2](1, 2)"}
table: [{module: foo}, {module: encoder.layers.0}]
---
name: one tensor read twice and one object under two names give two constants
system: lifting
tags: [reference]
program:
  shared: {o: 'object("test.Queue")'}
  attributes: {table: "f32[2]", first: $o, second: $o}
  graph: |
    x: f32[2] = input
    a = get_attr(table)
    b = get_attr(table)
    p = get_attr(first)
    q = get_attr(second)
    y = aten.add.Tensor(a, b)
    return y, p, q
passes: [lift-constants]
expect:
  inputs: [constant lifted_tensor_0, object lifted_custom_0, user x]
  outputs: [y, lifted_custom_0, lifted_custom_0]
  constants: {lifted_tensor_0: "f32[2]", lifted_custom_0: 'object("test.Queue")'}
---
name: constants are lifted in order of first use
system: lifting
program:
  attributes: {a: "f32[1](1)", b: "f32[1](2)", c: "f32[1](3)"}
  graph: |
    x: f32[1] = input
    c = get_attr(c)
    a = get_attr(a)
    b = get_attr(b)
    y = aten.cat.default([c, a, b, x])
    return y
  examples: {x: "f32[1](4)"}
passes: [lift-constants]
expect:
  constants: {lifted_tensor_0: "f32[1](3)", lifted_tensor_1: "f32[1](1)", lifted_tensor_2: "f32[1](2)"}
  results: ["f32[4](3, 1, 2, 4)"]
---
name: a program without inputs gets its constant
system: lifting
program:
  attributes: {table: "f32[2](1, -2)"}
  graph: |
    a = get_attr(table)
    y = aten.relu.default(a)
    return y
passes: [lift-constants]
expect:
  inputs: [constant lifted_tensor_0]
  results: ["f32[2](1, 0)"]
---
name: a program without inputs gets both its constants
system: lifting
program:
  attributes: {first: "f32[2]", second: "f32[2]"}
  graph: |
    a = get_attr(first)
    b = get_attr(second)
    y = aten.sub.Tensor(a, b)
    return y
passes: [lift-constants]
expect:
  inputs: [constant lifted_tensor_0, constant lifted_tensor_1]
---
name: a constant follows the parameters when there is no user input
system: lifting
program:
  attributes: {table: "f32[2]"}
  graph: |
    w: f32[2] = parameter
    a = get_attr(table)
    y = aten.sub.Tensor(w, a)
    return y
passes: [lift-constants]
expect:
  inputs: [parameter w, constant lifted_tensor_0]
---
name: numbers count on from the constants that are there
system: lifting
program:
  attributes: {table: "f32[2]", queue: 'object("test.Queue")'}
  graph: |
    scale: f32[2] = constant
    shift: f32[2] = constant
    cache: object("test.Cache") = object
    x: f32[2] = input
    a = get_attr(table)
    o = get_attr(queue)
    return a, o
passes: [lift-constants]
expect:
  inputs:
    [constant scale, constant shift, object cache, constant lifted_tensor_2, object lifted_custom_1, user x]
---
name: a name in use as a target is skipped
system: lifting
program:
  attributes: {table: "f32[2](1, 2)"}
  graph: |
    old: f32[2] = constant(lifted_tensor_1)
    x: f32[2] = input
    a = get_attr(table)
    y = aten.sub.Tensor(old, a)
    return y
  state: {lifted_tensor_1: "f32[2](5, 5)"}
passes: [lift-constants]
expect:
  inputs: [constant old, constant lifted_tensor_2 target=lifted_tensor_2, user x]
  results: ["f32[2](4, 3)"]
---
name: a name in use by a node is skipped
system: lifting
program:
  attributes: {table: "f32[2]"}
  graph: |
    lifted_tensor_0: f32[2] = input
    a = get_attr(table)
    y = aten.sub.Tensor(lifted_tensor_0, a)
    return y
passes: [lift-constants]
expect:
  inputs: [constant lifted_tensor_1 target=lifted_tensor_1, user lifted_tensor_0]
---
name: one tensor under two targets gives one placeholder
system: lifting
program:
  shared: {t: "f32[2]"}
  attributes: {first: $t, inner.second: $t}
  graph: |
    x: f32[2] = input
    a = get_attr(first)
    b = get_attr(inner.second)
    y = aten.mul.Tensor(a, b)
    return y
passes: [lift-constants]
expect:
  graph: |
    c: f32[2] = constant
    x = input
    y = aten.mul.Tensor(c, c)
    return y
---
name: <what> stay apart
system: lifting
program:
  shared: {base: "f32[2](1, 2)"}
  attributes: {first: $base, second: <second>}
  graph: |
    x: f32[2] = input
    a = get_attr(first)
    b = get_attr(second)
    y = aten.mul.Tensor(a, b)
    return y
passes: [lift-constants]
expect:
  inputs: [constant lifted_tensor_0, constant lifted_tensor_1, user x]
  results: ["f32[2](1, 4)"]
table:
  - {what: equal values in different tensors, second: "f32[2](1, 2)"}
  - {what: two tensors over one storage, second: "view($base, f32[2])"}
---
name: the placeholder's metadata describes the constant
system: lifting
program:
  attributes: {table: <type>}
  graph: |
    x: f32[1] = input
    a: ? = get_attr(table)
    y: <type> = aten.clone.default(a)
    return y
passes: [lift-constants]
expect:
  graph: |
    c: <type> = constant
    x = input
    y = aten.clone.default(c)
    return y
table:
  - {type: "f64[]"}
  - {type: "i64[0,3]"}
  - {type: "bool[4]"}
  - {type: "f16[1,2,3,4] channels_last"}
---
name: an output spec that named the get_attr is renamed
system: lifting
program:
  attributes: {table: "f32[2]"}
  graph: |
    b: f32[2] = buffer
    x: f32[2] = input
    first = get_attr(table)
    again = get_attr(table)
    return first as buffer_mutation(b), again, x
passes: [lift-constants]
expect:
  outputs: [lifted_tensor_0 as buffer_mutation(b), lifted_tensor_0, x]
---
name: subgraphs stay attributes
system: lifting
program:
  attributes: {table: "f32[2](1, -2)"}
  graph: |
    p: bool[] = input
    a = get_attr(table)
    t = get_attr(if_true)
    f = get_attr(if_false)
    both = higher_order.cond(p, t, f, (a,))
    y = getitem(both, 0)
    return y
  subgraphs:
    if_true: |
      v: f32[2] = input
      w = aten.relu.default(v)
      return w
    if_false: |
      v: f32[2] = input
      w = aten.neg.default(v)
      return w
  examples: {p: "bool[](0)"}
passes: [lift-constants]
expect:
  inputs: [constant lifted_tensor_0, user p]
  nodes: {get_attr: 2}
  results: ["f32[2](-1, 2)"]
---
name: an attribute that no node reads is dropped
system: lifting
program:
  attributes: {table: "f32[2]"}
  graph: |
    x: f32[2] = input
    return x
passes: [lift-constants]
expect: {inputs: [user x], constants: {}, attributes: {}}
---
name: a get_attr without users is dropped
system: lifting
program:
  attributes: {table: "f32[2]"}
  graph: |
    x: f32[2] = input
    a = get_attr(table)
    return x
passes: [lift-constants]
expect: {inputs: [user x], constants: {}, no_nodes: [get_attr]}
---
name: a constant that is only copied by tracing is dropped
system: lifting
program:
  attributes: {table: "f32[2]"}
  graph: |
    x: f32[2] = input
    a = get_attr(table)
    fresh = aten.lift_fresh_copy.default(a)
    unused = aten.detach.default(fresh)
    return x
passes: [lift-constants]
expect:
  graph: |
    x = input
    return x
  constants: {}
---
name: an attribute that is <what> is an error
system: lifting
program:
  attributes: {odd: <value>}
  graph: |
    x: f32[2] = input
    a = get_attr(odd)
    return x, a
passes: [lift-constants]
expect: {error: [odd, unsupported]}
table:
  - {what: a number, value: "3"}
  - {what: a string, value: '"text"'}
---
name: a lifted program is left as it is
system: lifting
program: |
  c: f32[2] = constant
  x: f32[2] = input
  y = aten.add.Tensor(x, c)
  return y
passes: [lift-constants]
expect: {changed: false}
---
name: a parameter that is an attribute is lifted as a parameter
system: lifting
program:
  attributes: {fc.weight: "parameter f32[2]"}
  graph: |
    x: f32[2] = input
    w = get_attr(fc.weight)
    y = aten.mul.Tensor(x, w)
    return y
passes: [lift-constants]
expect:
  inputs: [parameter p_fc_weight target=fc.weight, user x]
