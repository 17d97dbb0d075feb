name: an alloc for <what>
system: allocation
program:
  symbols: {s0: {min: 2, max: 8, hint: 3}}
  graph: |
    x: f32[s0] = input
    return x
calls: |
  a = make_alloc_node(<val>, <tensor_meta>)
  target(a) -> "memory.alloc"
  arguments(a) -> [<spec>]
  val(a) -> <val>
  tensor_meta(a) -> <tensor_meta>
table:
  - {what: a tensor, val: "f32[2,3]", tensor_meta: None, spec: "([2, 3], f32)"}
  - {what: a 0-d tensor, val: "i64[]", tensor_meta: None, spec: "([], i64)"}
  - {what: an empty tensor, val: "bool[0,3]", tensor_meta: None, spec: "([0, 3], bool)"}
  - {what: a tensor ignores tensor_meta, val: "f32[2]", tensor_meta: "i8[5]", spec: "([2], f32)"}
  - {what: an absent val, val: None, tensor_meta: "f16[4,1]", spec: "([4, 1], f16)"}
  - what: a list
    val: "[f32[2], i64[3]]"
    tensor_meta: "[None, None]"
    spec: "[([2], f32), ([3], i64)]"
  - what: a list with an absent val
    val: "[f32[2], None]"
    tensor_meta: "[f64[9], i64[3]]"
    spec: "[([2], f32), ([3], i64)]"
  - {what: a symbolic size, val: "f32[s0,2]", tensor_meta: None, spec: "([8, 2], f32)"}
  - {what: a derived size, val: "f32[2*s0 + 1]", tensor_meta: None, spec: "([17], f32)"}
---
name: an alloc for <what> is an internal error
system: allocation
program: |
  x: f32[2] = input
  return x
calls: |
  make_alloc_node(<val>, <tensor_meta>) raises internal_error
expect:
  no_nodes: [memory.alloc]
table:
  - {what: no val and no tensor_meta, val: None, tensor_meta: None}
  - {what: a list with both absent, val: "[f32[2], None]", tensor_meta: "[None, None]"}
---
name: an alloc for lists of unequal length is an error
system: allocation
program: |
  x: f32[2] = input
  return x
calls: |
  make_alloc_node([f32[2], f32[3]], [None]) raises error "length"
---
name: an alloc for an unbounded input size is an error
system: allocation
program:
  symbols: {s0: {min: 2, hint: 3}}
  graph: |
    x: f32[s0] = input
    return x
calls: |
  make_alloc_node(f32[s0], None) raises error "upper bound"
---
name: an alloc for an unbounded data-dependent size is an error
system: allocation
program:
  symbols: {u0: {min: 0}}
  graph: |
    x: f32[u0] = input
    return x
calls: |
  make_alloc_node(f32[u0], None) raises error "upper bound"
