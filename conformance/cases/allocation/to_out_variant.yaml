name: each call gets its out overload and an alloc just before it
system: allocation
program:
  graph: |
    x: f32[2] = input
    y = aten.add.Tensor(x, x, alpha=2)
    z = aten.gt.Scalar(y, 4)
    return y, z
  examples: {x: "f32[2](1, 2)"}
passes: [to-out-variant]
expect:
  graph: |
    x = input
    a: f32[2] = memory.alloc(([2], f32))
    y = aten.add.out(x, x, alpha=2, out=a)
    b: bool[2] = memory.alloc(([2], bool))
    z = aten.gt.Scalar_out(y, 4, out=b)
    return y, z
  results: ["f32[2](3, 6)", "bool[2](0, 1)"]
---
name: an edge operator gets its plain out overload
system: allocation
program: |
  x: f32[2] = input
  y = edge.aten.relu.default(x)
  return y
passes: [to-out-variant]
expect:
  graph: |
    x = input
    a = memory.alloc(([2], f32))
    y = aten.relu.out(x, out=a)
    return y
---
name: there is one alloc for each out argument, and getitem stays
system: allocation
program:
  graph: |
    x: f32[2,2] = input
    both = aten.max.dim(x, 1)
    values = getitem(both, 0)
    indices = getitem(both, 1)
    return values, indices
  examples: {x: "f32[2,2](1, 5, 4, 3)"}
passes: [to-out-variant]
expect:
  graph: |
    x = input
    a = memory.alloc(([2], f32))
    b = memory.alloc(([2], i64))
    both = aten.max.dim_max(x, 1, max=a, max_values=b)
    values = getitem(both, 0)
    indices = getitem(both, 1)
    return values, indices
  results: ["f32[2](5, 4)", "i64[2](1, 0)"]
---
name: a list of results has one alloc
system: allocation
program:
  graph: |
    x: f32[3] = input
    parts = aten.split_with_sizes.default(x, [1, 2])
    y = getitem(parts, 1)
    return y
  examples: {x: "f32[3](1, 2, 3)"}
passes: [to-out-variant]
expect:
  nodes: {memory.alloc: 1, aten.split_with_sizes_copy.out: 1}
  results: ["f32[2](2, 3)"]
---
name: a factory's dtype comes from its alloc
system: allocation
program: |
  y = aten.full.default([2], 7, dtype=i16)
  return y
passes: [to-out-variant]
expect:
  graph: |
    a = memory.alloc(([2], i16))
    y = aten.full.out([2], 7, out=a)
    return y
  results: ["i16[2](7)"]
---
name: <view> first becomes its copy form
system: allocation
program:
  graph: |
    x: f32[2,2] = input
    y = aten.<view>(x, <arguments>)
    return y
  examples: {x: "f32[2,2](1, 2, 3, 4)"}
passes: [to-out-variant]
expect:
  nodes: {aten.<out>: 1, memory.alloc: 1, call_function: 2}
  results: [<result>]
table:
  - {view: view.default, arguments: "[4]", out: view_copy.out, result: "f32[4](1, 2, 3, 4)"}
  - {view: permute.default, arguments: "[1, 0]", out: permute_copy.out, result: "f32[2,2](1, 3, 2, 4)"}
  - {view: select.int, arguments: "1, 1", out: select_copy.int_out, result: "f32[2](2, 4)"}
  - {view: slice.Tensor, arguments: "0, 1", out: slice_copy.Tensor_out, result: "f32[1,2](3, 4)"}
---
name: calls in subgraphs get out overloads too
system: allocation
program:
  graph: |
    p: bool[] = input
    x: f32[2] = input
    t = get_attr(if_true)
    f = get_attr(if_false)
    both = higher_order.cond(p, t, f, (x,))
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
passes: [to-out-variant]
expect:
  nodes: {memory.alloc: 2, higher_order.cond: 1, aten.relu.out: 1}
  subgraphs:
    if_false: |
      v = input
      a = memory.alloc(([2], f32))
      w = aten.neg.out(v, out=a)
      return w
---
name: size arithmetic is left alone, and a symbolic size gets its upper bound
system: allocation
program:
  symbols: {s0: {min: 2, max: 8, hint: 3}}
  graph: |
    x: f32[s0] = input
    n = aten.sym_size.int(x, 0)
    twice = operator.mul(n, 2)
    y = aten.full.default([twice], 1.0)
    return y
passes: [to-out-variant]
expect:
  graph: |
    x = input
    n = aten.sym_size.int(x, 0)
    twice = operator.mul(n, 2)
    a: f32[2*s0] = memory.alloc(([16], f32))
    y = aten.full.out([twice], 1.0, out=a)
    return y
---
name: an assertion is left alone
system: allocation
program:
  symbols: {s0: {min: 2, max: 8, hint: 3}}
  graph: |
    x: f32[s0] = input
    n = aten.sym_size.int(x, 0)
    enough: sym_bool("GreaterThan(Symbol('s0'), Integer(2))", s0) = operator.ge(n, 2)
    check = aten._assert_scalar.default(enough, "too short")
    return x
passes: [to-out-variant]
expect: {changed: false}
---
name: an in-place call is left alone
system: allocation
program: |
  x: f32[2] = input
  y = aten.neg.default(x)
  z = aten.relu_.default(y)
  return z
passes: [to-out-variant]
expect:
  nodes: {aten.relu_.default: 1, aten.neg.out: 1, memory.alloc: 1}
---
name: an out call is left alone
system: allocation
program: |
  x: f32[2] = input
  a = memory.alloc(([2], f32))
  y = aten.add.out(x, x, out=a)
  return y
passes: [to-out-variant]
expect: {changed: false}
---
name: operators without an out variant are reported together
system: allocation
program: |
  x: f32[2] = input
  y: f32[2] = fxsmith_test.first.default(x)
  z: f32[2] = fxsmith_test.second.default(y)
  return z
passes: [to-out-variant]
expect: {error: [fxsmith_test.first, fxsmith_test.second]}
---
name: a call with an unbounded size is an error
system: allocation
program:
  symbols: {s0: {min: 2, hint: 3}}
  graph: |
    x: f32[s0] = input
    y = aten.relu.default(x)
    return y
passes: [to-out-variant]
expect: {error: upper bound}
---
name: an absent result gets no alloc
system: allocation
program: |
  weight: f32[3] = parameter
  bias: f32[3] = parameter
  gradient: f32[2,3] = input
  x: f32[2,3] = input
  mean: f32[2,1] = input
  rstd: f32[2,1] = input
  all = aten.native_layer_norm_backward.default(gradient, x, [3], mean, rstd, weight, bias, [True, False, True])
  of_input = getitem(all, 0)
  of_bias = getitem(all, 2)
  return of_input, of_bias
passes: [to-out-variant]
expect:
  nodes: {memory.alloc: 2, aten.native_layer_norm_backward.out: 1}
---
name: a result that is only unrecorded is not absent, and gets its alloc
system: allocation
program: |
  x: f32[2,2] = input
  both: (f32[2], None) = aten.max.dim(x, 1)
  values = getitem(both, 0)
  return values
passes: [to-out-variant]
expect:
  nodes: {memory.alloc: 2}
---
name: a power of a number gets its out overload
system: allocation
program: |
  x: f32[2] = input
  y = aten.pow.Scalar(2, x)
  return y
passes: [to-out-variant]
expect:
  nodes: {aten.pow.Scalar_out: 1}
---
name: a list of results is read from its call
system: allocation
program: |
  x: f32[3] = input
  parts = aten.split_with_sizes_copy.default(x, [1, 2])
  y = getitem(parts, 1)
  return y
passes: [to-out-variant]
expect:
  graph: |
    x = input
    a = memory.alloc([([1], f32), ([2], f32)])
    parts = aten.split_with_sizes_copy.out(x, [1, 2], out=a)
    y = getitem(parts, 1)
    return y
---
name: a view whose strides are read cannot become a copy
system: allocation
program: |
  x: f32[2,3] = input
  t = aten.permute.default(x, [1, 0])
  y = aten.as_strided.default(t, [2], [1])
  return y
passes: [to-out-variant]
expect: {error: strides}
---
name: a call that is added after planning gets no alloc without a place
system: allocation
program: |
  w: f32[2] = parameter
  y = aten.neg.default(w)
  return y
passes: [plan-memory, insert-qdq, to-out-variant]
expect: {error: memory is planned}
