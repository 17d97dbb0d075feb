version: 1
name: aten.count_nonzero.dim_IntList 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    count_nonzero = aten.count_nonzero.dim_IntList(x, [1])
    return count_nonzero
  examples:
    x: f32[3,4](-0.8125, 1.3125, 0.0625, -1.9375, 1.3125, -0.9375, 1.3125, 1.5625, -1.125, -0.3125, 0.3125, -0.125)
---
version: 1
name: aten.count_nonzero.dim_IntList 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,3,1]{3,1,1,1} = input
    count_nonzero = aten.count_nonzero.dim_IntList(x, [0, -3, 2, 3])
    return count_nonzero
  examples:
    x: f32[3,1,3,1]{3,1,1,1}(-0.654, -0.665, 1.956, 0.558, 1.869, -0.427, 0.734, -1.869, 0.913)
---
version: 1
name: aten.count_nonzero.dim_IntList 3
system: operators
tags: [operators]
program:
  graph: |
    x: f64[3,4] = input
    count_nonzero = aten.count_nonzero.dim_IntList(x, [-1])
    return count_nonzero
  examples:
    x: f64[3,4](1.0625, -1.3125, -0.8125, -1.0625, -0.875, 0.6875, -1.75, 0.4375, 0.1875, 0.625, 0.625, -0.75)
