name: an alloc without a dtype is reported
system: rules
program: |
  x: f32[2,3] = input
  buf: f32[2,3] = memory.alloc([2, 3])
  y = aten.add.out(x, x, out=buf)
  return y
expect:
  diagnostics: [{rule: alloc/invalid-spec, node: buf}]
---
name: an alloc of the wrong size is reported
system: rules
program: |
  x: f32[2,3] = input
  buf: f32[2,3] = memory.alloc(([2, 2], f32))
  y = aten.add.out(x, x, out=buf)
  return y
expect:
  diagnostics: [{rule: alloc/spec-mismatch, node: buf}]
---
name: an out argument that is no alloc is reported
system: rules
program: |
  x: f32[2,3] = input
  z: f32[2,3] = input
  y = aten.add.out(x, x, out=z)
  return y
expect:
  diagnostics: [{rule: alloc/missing, node: y}]
