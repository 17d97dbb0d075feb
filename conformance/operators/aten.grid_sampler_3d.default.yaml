version: 1
name: aten.grid_sampler_3d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,3,2] = input
    y: f32[1,2,2,2,3] = input
    result = aten.grid_sampler_3d.default(x, y, 0, 0, False)
    return result
