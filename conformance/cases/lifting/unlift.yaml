name: unlift reads a <kind> as an attribute
system: lifting
program:
  graph: |
    w: f32[2] = <kind>(inner.w)
    x: f32[2] = input
    y = aten.mul.Tensor(x, w)
    return y
  state: {inner.w: "f32[2](2, 3)"}
  examples: {x: "f32[2](5, 7)"}
passes: [unlift]
expect:
  inputs: [user x]
  graph: |
    w: f32[2] = get_attr(inner.w)
    x = input
    y = aten.mul.Tensor(x, w)
    return y
  attributes: {inner.w: "<role> f32[2](2, 3)"}
  results: ["f32[2](10, 21)"]
table:
  - {kind: parameter, role: parameter}
  - {kind: buffer, role: buffer}
  - {kind: constant, role: plain}
---
name: unlift reads an object as an attribute
system: lifting
program: |
  o: object("test.Queue") = object(queue)
  x: f32[2] = input
  return x, o
passes: [unlift]
expect:
  inputs: [user x]
  attributes: {queue: 'object("test.Queue")'}
---
name: a mutation of a <role> becomes an in-place copy
system: lifting
program:
  graph: |
    b: f32[2] = buffer(count, persistent=<persistent>)
    x: f32[2] = input
    sum = aten.add.Tensor(b, x)
    y = aten.neg.default(sum)
    return sum as buffer_mutation(count), y
  state: {count: "f32[2](0)"}
  examples: {x: "f32[2](1, 2)"}
passes: [unlift]
expect:
  graph: |
    b = get_attr(count)
    x = input
    sum = aten.add.Tensor(b, x)
    y = aten.neg.default(sum)
    copy = aten.copy_.default(b, sum)
    return y
  outputs: [y]
  attributes: {count: "<role> f32[2](0)"}
  state_dict: {}
  results: ["f32[2](-1, -2)"]
  second_results: ["f32[2](-2, -4)"]
table:
  - {role: buffer, persistent: "True"}
  - {role: non_persistent_buffer, persistent: "False"}
---
name: a non-persistent buffer that is only read stays one
system: lifting
program: |
  mask: f32[2] = buffer(mask, persistent=False)
  x: f32[2] = input
  y = aten.mul.Tensor(x, mask)
  return y
passes: [unlift]
expect:
  attributes: {mask: "non_persistent_buffer f32[2]"}
  state_dict: {}
---
name: a mutation of a user input becomes an in-place copy
system: lifting
program: |
  x: f32[2] = input
  y = aten.relu.default(x)
  z = aten.neg.default(y)
  return y as input_mutation(x), z
passes: [unlift]
expect:
  graph: |
    x = input
    y = aten.relu.default(x)
    z = aten.neg.default(y)
    copy = aten.copy_.default(x, y)
    return z
---
name: an output that is also written back is the copy's result
system: lifting
program: |
  b: f32[2] = buffer
  x: f32[2] = input
  y = aten.add.Tensor(b, x)
  return y as buffer_mutation(b), y
passes: [unlift]
expect:
  graph: |
    b = get_attr(b)
    x = input
    y = aten.add.Tensor(b, x)
    copy = aten.copy_.default(b, y)
    return copy
---
name: an output that is broadcast when written back keeps its own shape
system: lifting
program: |
  b: f32[3,2] = buffer
  x: f32[2] = input
  y = aten.relu.default(x)
  return y as buffer_mutation(b), y
passes: [unlift]
expect:
  results: ["f32[2]"]
---
name: a program without state is left as it is by unlift
system: lifting
program: |
  x: f32[2] = input
  y = aten.relu.default(x)
  return y
passes: [unlift]
expect: {changed: false}
---
name: unlifting what was lifted keeps the results
system: lifting
program:
  attributes: {table: "f32[2](1, 2)"}
  graph: |
    x: f32[2] = input
    a = get_attr(table) @ foo
    y = aten.sub.Tensor(x, a)
    return y
  examples: {x: "f32[2](5, 5)"}
passes: [lift-constants, unlift]
expect:
  attributes: {foo.lifted_tensor_0: "f32[2](1, 2)"}
  results: ["f32[2](4, 3)"]
---
name: unlift keeps dead code
system: lifting
program: |
  w: f32[2] = parameter
  unused = aten.relu.default(w)
  return w
passes: [unlift]
expect:
  nodes: {aten.relu: 1}
---
name: a mutated input may be named as a builtin is
system: lifting
program: |
  type: f32[2] = input
  y = aten.relu.default(type)
  return y as input_mutation(type), y
passes: [unlift]
expect:
  nodes: {aten.copy_: 1}
---
name: a mutated input may be named as a buffer is
system: lifting
program: |
  b_x: f32[2] = buffer(x)
  x: f32[2] = input
  y = aten.add.Tensor(x, b_x)
  z = aten.neg.default(y)
  return y as input_mutation(x), z
passes: [unlift]
expect:
  nodes: {aten.copy_: 1}
