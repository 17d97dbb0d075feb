version: 1
name: aten.grid_sampler.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,2,2]{4,1,2,1} = input
    y: f32[3,3,4,2] = input
    grid_sampler = aten.grid_sampler.default(x, y, 0, 1, False)
    return grid_sampler
  examples:
    x: f32[3,1,2,2]{4,1,2,1}(1.4375, 1.4375, 0.75, -1, 1.4375, -0.875, -1.75, -1.0625, 1.4375, -1.5625, 1.1875, -1.8125)
    y: 'f32[3,3,4,2](base64 "AAC4PwAAQL4AAAC/AABAvwAA4D4AAIA9AACAPgAAAAAAAKC+AABQvwAAAD4AAKA/AACovwAAcL8AAOA+AADAvgAAIL8AAJC/AACAvwAAqL8AAIC+AAAQvwAAwL4AAIA+AACYvwAAsD8AAEA+AAAAAAAAQL4AAIC9AACAvwAAgD8AAKg/AACAPQAAqD8AAIA+AADAvgAAoD8AADC/AACAvgAAQD4AAJC/AADAvwAAUL8AAHC/AADgvgAAmD8AAFA/AAAAPgAAuL8AAHC/AACgPgAAqD8AAIA9AABgvwAAwD8AAKC+AACgvgAAQL8AALA/AACIPwAAQD4AALg/AAAgvwAAoD4AAAC+AAAAPgAAMD8AAJA/AABAPgAAQD8AAOC+")'
---
version: 1
name: aten.grid_sampler.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,1,4,4] = input
    y: f32[1,1,3,2] = input
    grid_sampler = aten.grid_sampler.default(x, y, 2, 2, True)
    return grid_sampler
  examples:
    x: f32[1,1,4,4](-0.625, 1.9375, 1.875, 0.125, 0.5, -1.375, -1.625, -1, 0.6875, -0.875, 0.6875, -0.0625, 1.375, 1.9375, -1.5, 1.375)
    y: f32[1,1,3,2](-0.474, -0.216, 0.929, -0.694, 0.091, -0.53)
---
version: 1
name: aten.grid_sampler.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,1,3]{6,1,6,2} = input
    y: f32[2,4,3,2] = input
    grid_sampler = aten.grid_sampler.default(x, y, 2, 0, True)
    return grid_sampler
  examples:
    x: f32[2,2,1,3]{6,1,6,2}(-1.873, -1.081, 0.318, -0.559, -0.366, -0.59, 0.244, -0.074, -1.294, -1.306, -1.046, 1.004)
    y: f32[2,4,3,2](-0.653, -0.717, -0.426, 0.486, -0.384, 0.736, -0.21, 0.228, -0.153, -1.342, 1.184, 1.075, 0.528, -0.057, -0.715, 0.739, -0.316, 0.15, 0.361, 0.021, 0.117, 0.356, 1.5, 0.83, 1.413, -0.915, -0.257, 1.087, 0.591, -0.824, 1.372, 0.406, -0.902, 0.253, -0.461, 1.141, -1.133, -0.049, -1.437, -1.259, -0.648, 0.738, 1.434, 0.873, -0.418, -0.869, -1.195, -0.866)
