version: 1
name: aten.clip.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    clip = aten.clip.default(x, 0.5, None)
    return clip
  examples:
    x: f32[3,4](-1.035, 0.285, -1.533, 1.482, 1.798, 0.241, -1.62, -0.782, -1.403, 0.331, 1.822, -1.67)
---
version: 1
name: aten.clip.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,1] = input
    clip = aten.clip.default(x, -1.75, 0.5)
    return clip
  examples:
    x: f32[4,3,1](-0.3125, -1.625, -0.0625, 0.75, 1.0625, 0.5625, 0.8125, 0.25, -1.6875, 0.3125, 0, -1.4375)
---
version: 1
name: aten.clip.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,1,3] = input
    clip = aten.clip.default(x, 0.0, 0)
    return clip
  examples:
    x: f32[1,4,1,3](-0.301, 1.53, -0.982, -0.62, -1.036, 1.332, -0.768, 1.473, 0.899, 0.092, -0.019, -0.76)
---
version: 1
name: aten.clip.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,4] = input
    clip = aten.clip.default(x, 1.0, 6)
    return clip
  examples:
    x: f32[4,4](-0.75, -1.625, 1.1875, 0.6875, -0.0625, -1.1875, -0.6875, 1, 0, 1.5625, 1.6875, 0.6875, -1.1875, 1.5, 1.4375, -0.5625)
---
version: 1
name: aten.clip.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f64[3,3] = input
    clip = aten.clip.default(x, 2.0, 2.0)
    return clip
  examples:
    x: f64[3,3](-0.076, -0.422, -0.09, 1.269, -1.182, -1.327, -1.484, -1.287, -0.183)
