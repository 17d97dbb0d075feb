name: a tensor placed on a live one is reported at the reader
system: rules
program:
  graph: |
    x: f32[4] = input
    arenas = memory.arenas([48])
    a = memory.alloc(([4], f32), offset=0)
    s = aten.sin.out(x, out=a)
    b = memory.alloc(([4], f32), offset=8)
    c = aten.cos.out(x, out=b)
    d = memory.alloc(([4], f32), offset=32)
    y = aten.add.out(s, c, out=d)
    return y
expect:
  diagnostics: [{rule: memory/overwritten, node: y}]
---
name: an output that is overwritten is reported
system: rules
program:
  graph: |
    x: f32[4] = input
    arenas = memory.arenas([48])
    a = memory.alloc(([4], f32), offset=0)
    s = aten.sin.out(x, out=a)
    b = memory.alloc(([4], f32), offset=0)
    c = aten.cos.out(x, out=b)
    return s, c
expect:
  diagnostics: [{rule: memory/overwritten, node: output}]
---
name: the bytes of a dead tensor may be used again
system: rules
program:
  graph: |
    x: f32[4] = input
    arenas = memory.arenas([48])
    a = memory.alloc(([4], f32), offset=0)
    s = aten.sin.out(x, out=a)
    b = memory.alloc(([4], f32), offset=16)
    c = aten.cumsum.out(s, 0, out=b)
    d = memory.alloc(([4], f32), offset=0)
    y = aten.cumsum.out(c, 0, out=d)
    return y
expect:
  diagnostics: []
---
name: a view keeps its base in use
system: rules
program:
  graph: |
    x: f32[4] = input
    arenas = memory.arenas([48])
    a = memory.alloc(([4], f32), offset=0)
    s = aten.sin.out(x, out=a)
    v = aten.view.default(s, [2, 2])
    b = memory.alloc(([4], f32), offset=0)
    c = aten.cos.out(x, out=b)
    return v, c
expect:
  diagnostics: [{rule: memory/overwritten, node: output}]
---
name: a read of an alloc that nothing wrote is reported
system: rules
program:
  graph: |
    x: f32[4] = input
    arenas = memory.arenas([48])
    a = memory.alloc(([4], f32), offset=0)
    b = memory.alloc(([4], f32), offset=16)
    y = aten.sin.out(a, out=b)
    return y
expect:
  diagnostics: [{rule: memory/unwritten, node: y}]
---
name: a result on the call's own operand is reported
system: rules
program:
  graph: |
    x: f32[4] = input
    arenas = memory.arenas([48])
    a = memory.alloc(([4], f32), offset=0)
    s = aten.sin.out(x, out=a)
    b = memory.alloc(([4], f32), offset=0)
    y = aten.flip.out(s, [0], out=b)
    return y
expect:
  diagnostics: [{rule: memory/overlap, node: y}]
---
name: a pointwise result may lie exactly on its operand
system: rules
program:
  graph: |
    x: f32[4] = input
    arenas = memory.arenas([48])
    a = memory.alloc(([4], f32), offset=0)
    s = aten.sin.out(x, out=a)
    b = memory.alloc(([4], f32), offset=0)
    y = aten.cos.out(s, out=b)
    return y
expect:
  diagnostics: []
---
name: a pointwise result that is shifted against its operand is reported
system: rules
program:
  graph: |
    x: f32[4] = input
    arenas = memory.arenas([48])
    a = memory.alloc(([4], f32), offset=0)
    s = aten.sin.out(x, out=a)
    b = memory.alloc(([4], f32), offset=4)
    y = aten.cos.out(s, out=b)
    return y
expect:
  diagnostics: [{rule: memory/overlap, node: y}]
---
name: an alloc without an offset in a planned program is reported
system: rules
program:
  graph: |
    x: f32[4] = input
    arenas = memory.arenas([48])
    a = memory.alloc(([4], f32))
    y = aten.sin.out(x, out=a)
    return y
expect:
  diagnostics: [{rule: memory/unplanned, node: a}]
---
name: a tensor that reaches past its arena is reported
system: rules
program:
  graph: |
    x: f32[4] = input
    arenas = memory.arenas([48])
    a = memory.alloc(([4], f32), offset=36)
    y = aten.sin.out(x, out=a)
    return y
expect:
  diagnostics: [{rule: memory/arena-bounds, node: a}]
---
name: a misaligned tensor is reported
system: rules
program:
  graph: |
    x: f32[4] = input
    arenas = memory.arenas([48])
    a = memory.alloc(([4], f32), offset=2)
    y = aten.sin.out(x, out=a)
    return y
expect:
  diagnostics: [{rule: memory/alignment, node: a}]
---
name: the two arms of a branch may share bytes
system: rules
program:
  graph: |
    p: bool[] = input
    x: f32[4] = input
    arenas = memory.arenas([48])
    t = get_attr(if_true)
    f = get_attr(if_false)
    both = higher_order.cond(p, t, f, (x,))
    y = getitem(both, 0)
    b = memory.alloc(([4], f32), offset=16)
    c = aten.cos.out(x, out=b)
    return y, c
  subgraphs:
    if_true: |
      v: f32[4] = input
      a = memory.alloc(([4], f32), offset=0)
      w = aten.relu.out(v, out=a)
      return w
    if_false: |
      v: f32[4] = input
      a = memory.alloc(([4], f32), offset=0)
      w = aten.neg.out(v, out=a)
      return w
expect:
  diagnostics: []
---
name: a write on the result of one arm alone is reported
system: rules
program:
  graph: |
    p: bool[] = input
    x: f32[4] = input
    arenas = memory.arenas([48])
    t = get_attr(if_true)
    f = get_attr(if_false)
    both = higher_order.cond(p, t, f, (x,))
    y = getitem(both, 0)
    b = memory.alloc(([4], f32), offset=16)
    c = aten.cos.out(x, out=b)
    return y, c
  subgraphs:
    if_true: |
      v: f32[4] = input
      a = memory.alloc(([4], f32), offset=0)
      w = aten.relu.out(v, out=a)
      return w
    if_false: |
      v: f32[4] = input
      a = memory.alloc(([4], f32), offset=16)
      w = aten.neg.out(v, out=a)
      return w
expect:
  diagnostics: [{rule: memory/overwritten, node: output}]
---
name: a loop that overwrites what its next iteration reads is reported
system: rules
program:
  graph: |
    rows: f32[3,4] = input
    x: f32[4] = input
    arenas = memory.arenas([48])
    a = memory.alloc(([4], f32), offset=0)
    s = aten.sin.out(x, out=a)
    f = get_attr(body)
    all = higher_order.map_impl(f, [rows], [s])
    y = getitem(all, 0)
    return y
  subgraphs:
    body: |
      row: f32[4] = input
      s: f32[4] = input
      a = memory.alloc(([4], f32), offset=16)
      sum = aten.add.out(row, s, out=a)
      b = memory.alloc(([4], f32), offset=0)
      w = aten.neg.out(sum, out=b)
      return w
expect:
  diagnostics: [{rule: memory/overwritten, node: body.sum}]
