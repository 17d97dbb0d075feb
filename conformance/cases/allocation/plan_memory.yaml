name: a chain of calls needs room for two tensors
system: allocation
program: |
  x: f32[4] = input
  s = aten.sin.default(x)
  c = aten.cos.default(s)
  y = aten.neg.default(c)
  return y
passes: [plan-memory]
expect:
  graph: |
    x = input
    arenas = memory.arenas([32])
    a = memory.alloc(([4], f32), offset=0)
    s = aten.sin.out(x, out=a)
    b = memory.alloc(([4], f32), offset=16)
    c = aten.cos.out(s, out=b)
    d = memory.alloc(([4], f32), offset=0)
    y = aten.neg.out(c, out=d)
    return y
