version: 1
name: aten.atanh.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,4,1] = input
    atanh = aten.atanh.default(x)
    return atanh
  examples:
    x: f32[1,3,4,1](-0.283, 0.326, -0.62, 0.45, -0.248, -0.68, -0.806, 0.038, -0.111, -0.551, 0.1, -0.032)
---
version: 1
name: aten.atanh.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[4,3] = input
    atanh = aten.atanh.default(x)
    return atanh
  examples:
    x: f64[4,3](-0.786, -0.223, 0.287, 0.233, 0.898, -0.535, -0.783, -0.617, 0.075, -0.867, 0.764, 0.486)
---
version: 1
name: aten.atanh.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f16[3,4] = input
    atanh = aten.atanh.default(x)
    return atanh
  examples:
    x: f16[3,4](0.33691406, -0.5732422, 0.8178711, -0.3659668, -0.45410156, -0.81591797, 0.21801758, -0.07897949, 0.7470703, 0.33691406, -0.46289062, 0.013000488)
