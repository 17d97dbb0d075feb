version: 1
name: aten.zeros_like.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,3] = input
    zeros_like = aten.zeros_like.default(x, pin_memory=False)
    return zeros_like
  examples:
    x: f32[2,2,3](-0.625, 2, -1.75, 1.8125, -0.25, -0.1875, -1.5, 1.75, 2, -0.9375, -1.4375, 1.0625)
---
version: 1
name: aten.zeros_like.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,2,1,2,2] = input
    zeros_like = aten.zeros_like.default(x, dtype=f32, pin_memory=False, memory_format=contiguous_format)
    return zeros_like
  examples:
    x: f32[1,2,1,2,2](0.375, -1.5625, 1.125, 1.375, 0.5, -0.375, -1.5, 0.1875)
---
version: 1
name: aten.zeros_like.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,3,4] = input
    zeros_like = aten.zeros_like.default(x, dtype=i32, pin_memory=False, memory_format=preserve_format)
    return zeros_like
  examples:
    x: f32[3,3,4](0.9375, -1.3125, 1.875, 1.6875, -0.6875, 1.3125, -0.8125, 1.25, 0.3125, -0.25, 0.25, 0.3125, -0.5, 2, -1.5625, 1.0625, -1.5625, 1.5, -1.1875, -1.3125, -0.0625, -1.625, -0.0625, -1.625, -1.875, -1.875, 1.25, 0.6875, -0.5, 0.6875, -0.375, 1.0625, -1.5, 1.9375, 1.0625, 0.125)
---
version: 1
name: aten.zeros_like.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,4,3] = input
    zeros_like = aten.zeros_like.default(x, dtype=i16, pin_memory=False, memory_format=channels_last)
    return zeros_like
  examples:
    x: 'f32[2,3,4,3](base64 "AACQPwAAQL4AAKg/AABAvwAAuL8AAPA/AABgvwAA6L8AANC/AABAPgAAgL0AABC/AAD4PwAA+D8AADC/AADQPwAAgL0AAMi/AAAAwAAAyL8AAMA+AADAPwAAsL8AAOC+AADgPwAAqL8AAKg/AAAwPwAA6D8AALg/AAAQvwAAMD8AAIA9AAAAvwAAUL8AAAA/AAAgPwAAwD8AANA/AABAvwAAgL8AAPg/AACAvwAAqD8AAAA+AACAvgAA8D8AAFC/AAAgPwAAoD8AAOC+AABAPgAAoL8AAIA9AACAvwAAyD8AADC/AADIPwAAQD4AAAA/AABwvwAAAEAAAABAAACAPQAA4L4AAEC/AACYvwAAQD4AAAAAAABgPwAAkL8AAOA+")'
---
version: 1
name: aten.zeros_like.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: u8[4,1,2,2] = input
    zeros_like = aten.zeros_like.default(x, pin_memory=False)
    return zeros_like
  examples:
    x: u8[4,1,2,2](5, 1, 2, 4, 0, 3, 4, 1, 3, 4, 2, 2, 3, 0, 5, 1)
