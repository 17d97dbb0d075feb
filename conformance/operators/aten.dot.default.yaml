version: 1
name: aten.dot.default 1
system: operators
tags: [operators]
program:
  graph: |
    b_cache: f32[4] = buffer(cache)
    x: f32[4] = input
    dot = aten.dot.default(x, b_cache)
    return dot
  state:
    cache: f32[4](1.786, 0.658, 1.074, -1.419)
  examples:
    x: f32[4](-1.94, -1.235, -0.7, 1.971)
---
version: 1
name: aten.dot.default 2
system: operators
tags: [operators]
program:
  graph: |
    b_total: i64[4] = buffer(total)
    x: i64[4] = input
    dot = aten.dot.default(x, b_total)
    return dot
  state:
    total: i64[4](3, -3, -1, -2)
  examples:
    x: i64[4](3, 5, 0, 4)
---
version: 1
name: aten.dot.default 3
system: operators
tags: [operators]
program:
  graph: |
    b_cache: f64[4] = buffer(cache)
    x: f64[4] = input
    dot = aten.dot.default(x, b_cache)
    return dot
  state:
    cache: f64[4](-1.1875, -0.3125, -0.875, -0.625)
  examples:
    x: f64[4](-1.3125, 0.375, 0.1875, -0.4375)
