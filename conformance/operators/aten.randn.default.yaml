version: 1
name: aten.randn.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    randn = aten.randn.default([1], device=device("cpu"), pin_memory=False)
    return randn
---
version: 1
name: aten.randn.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    randn = aten.randn.default([4, 3], dtype=f32, device=device("cpu"), pin_memory=False)
    return randn
  examples:
    x: f32[4,3](0.291, -1.8, 1.243, -0.22, -1.807, 0.115, 0.53, 0.283, 0.269, -1.829, 1.836, 1.585)
---
version: 1
name: aten.randn.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[] = input
    randn = aten.randn.default([], dtype=f16, device=device("cpu"), pin_memory=False)
    return randn
  examples:
    x: u8[](5)
---
version: 1
name: aten.randn.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    randn = aten.randn.default([3, 4], dtype=bf16, device=device("cpu"), pin_memory=False)
    return randn
---
version: 1
name: aten.randn.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[0,3] = input
    randn = aten.randn.default([0, 3], device=device("cpu"), pin_memory=False)
    return randn
  examples:
    x: f32[0,3]
