version: 1
name: aten.to.dtype 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,1,4,3] = input
    to = aten.to.dtype(x, f32)
    return to
  examples:
    x: f32[1,1,4,3](-0.36, -0.327, -1.022, -0.29, 0.27, -1.181, 0.929, -1.027, -1.224, 1.3, 0.688, -0.033)
---
version: 1
name: aten.to.dtype 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,2,2] = input
    to = aten.to.dtype(x, bf16, False, False, contiguous_format)
    return to
  examples:
    x: f32[4,2,2](0.8125, 1.6875, -1.625, -0.125, 1.125, -1.25, 0.0625, -1.6875, 2, 0.9375, 0.75, 0.25, 1.5, -0.5, -1.9375, 1.3125)
---
version: 1
name: aten.to.dtype 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,4,2,1] = input
    to = aten.to.dtype(x, i16, False, False, channels_last)
    return to
  examples:
    x: f32[2,4,2,1](-1.03, -1.189, -1.045, -0.538, 0.85, -1.174, 0.34, 1.602, -1.021, -1.362, 1.249, -1.169, -0.782, 0.99, -0.161, 1.269)
---
version: 1
name: aten.to.dtype 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4] = input
    to = aten.to.dtype(x, f16, False, False, preserve_format)
    return to
  examples:
    x: f32[4](-0.698, 0.911, -1.867, 1.5)
---
version: 1
name: aten.to.dtype 5
system: operators
tags: [operators]
program:
  graph: |
    x: i16[3,2,2] = input
    to = aten.to.dtype(x, i8, False, False, contiguous_format)
    return to
  examples:
    x: i16[3,2,2](-3, 1, -4, 4, 4, -1, -3, 5, 2, 5, 0, 2)
