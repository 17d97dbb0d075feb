version: 1
name: aten.grid_sampler_2d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,3,1] = input
    y: f32[3,4,4,2] = input
    grid_sampler_2d = aten.grid_sampler_2d.default(x, y, 0, 0, False)
    return grid_sampler_2d
  examples:
    x: f32[3,1,3,1](-1.418, -0.492, -0.73, -1.419, -0.067, 1.52, 1.645, 0.541, 0.462)
    y: 'f32[3,4,4,2](base64 "2/k+v1CNpz+TGMQ+g8CKvzeJYT/b+b6+sHKovrKdv7/Jdr4/+FOjPtNNkj+DwMq+qMbLvk5icD93vr8/hxaJvxBYuT7VeOm9mpmJP6abJD956Za/F9nOvVCNl77NzIy/LbIdPpzEgD9aZLu+SOE6P+kmcb+YbpK+tMh2Py/dpD+amak/IbAyP8HKAb8v3ZQ/fT/1voPAaj9euik/46U7P6JFtj38qYG/aJEtvy2ynb3Zzrc+okU2v1YObT9U4+W+tvP9PSPb+T5OYoA/002yP8HKoT8/NV4/exQuv6rxEr956bY/lkMrvxKDID+TGIS+ppuEPyGwgj+amVk/CKw8PzEIrD0QWPk+XroJPzeJgT9WDu0+2/m+PvypMb/b+Z4/dZMYvo2XTr+HFjm/d77fPne+rz9WDq0+6SaxP0JgRb+4HoW/8KeGPwAAYL8zM3O/EoOAvukm8T7n+yk+dZNYP65HQb/8qXE+YhDYvrgeZT/l0KK/d76fvSuHlr6iRaa/")'
---
version: 1
name: aten.grid_sampler_2d.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1,1] = input
    y: f32[4,1,2,2]{4,1,2,1} = input
    grid_sampler_2d = aten.grid_sampler_2d.default(x, y, 2, 2, True)
    return grid_sampler_2d
  examples:
    x: f32[4,3,1,1](0, -1.625, -1.8125, 1.375, 1.625, -0.9375, -1.1875, -1.75, 0.875, 1.75, -0.125, -0.9375)
    y: f32[4,1,2,2]{4,1,2,1}(0.235, 0.156, 0.559, -0.366, 1.435, 1.099, -1.353, 0.156, 1.076, 0.366, 0, 0.701, 1.01, -0.094, 0.839, 0.843)
---
version: 1
name: aten.grid_sampler_2d.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,1,3] = input
    y: f32[1,4,2,2] = input
    grid_sampler_2d = aten.grid_sampler_2d.default(x, y, 2, 1, False)
    return grid_sampler_2d
  examples:
    x: f32[1,4,1,3](0.5, 0.5, 0, 0.5, -1, -1.5, 0, 0, -1.5, -0.5, -1.5, 0)
    y: f32[1,4,2,2](-0.5, 0.5, -0.5, -1, 0, -1.5, -0.5, -0.5, -1, 1.5, 0.5, 0.5, 1, -0.5, 0, -0.5)
