version: 1
name: aten.logical_and.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3,1] = input
    y: f32[2,2,3,1] = input
    logical_and = aten.logical_and.default(x, y)
    return logical_and
  examples:
    x: f32[2,2,3,1](1.708, -0.248, -1.287, -1.89, 0.04, 1.991, -1.568, -0.554, 0.026, -1.828, -1.385, -0.115)
    y: f32[2,2,3,1](-1.5, 0, -0.5, -0.75, -1.5625, 1.875, 1.125, -1.5, 1.6875, -0.25, -1, 0.0625)
---
version: 1
name: aten.logical_and.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,4,4,4] = input
    y: f32[1,4,1,1] = input
    logical_and = aten.logical_and.default(x, y)
    return logical_and
  examples:
    x: 'f32[2,4,4,4](base64 "AADwPwAA6D8AAKA/AADgvgAA2L8AAKg/AADIPwAAAD8AAOg/AACgvwAA0L8AAJi/AADIPwAA+L8AAKA+AAD4vwAAmD8AAMg/AAAAwAAAYL8AAOC+AADwvwAAED8AAAAAAACgvgAA4L8AALg/AADYPwAAgL8AAJC/AAC4vwAAUL8AAMA/AADYvwAAAAAAAIC/AAAAQAAA8L8AAKg/AADAvwAAAL4AAMg/AAD4vwAAmD8AANA/AADYPwAAiD8AALA/AAAQPwAAmD8AAKg/AAAAAAAAuL8AAIC/AADgvgAAoD8AABA/AAC4vwAAgD8AAHC/AABQvwAAMD8AAOC/AADgPwAAgL0AAAC+AAAAvgAA6D8AAKA/AAAAQAAAQL4AALg/AACovwAAyL8AABA/AABQvwAAMD8AAAC/AACYvwAAUL8AAEA/AACwvwAAED8AANg/AACgvwAA2D8AAIg/AABAvgAAcL8AALi/AACQPwAA4L8AAFC/AADwPwAAyL8AAIg/AADAPwAAQL4AAAA/AADgPwAA0L8AAIg/AAAAvwAAcL8AAJg/AACgvwAAID8AAPi/AADwvwAA+L8AAIA+AACgvwAAQD8AANi/AAD4vwAA6L8AABC/AACgPwAA6D8AAOA/AACAPQAAYL8AAOg/AABAvwAAoL4AAJi/AACgPwAAoD8=")'
    y: f32[1,4,1,1](1.6875, 2, -0.3125, 1.4375)
---
version: 1
name: aten.logical_and.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[2,3,2] = input
    y: f32[2,3,2] = input
    logical_and = aten.logical_and.default(x, y)
    return logical_and
  examples:
    x: i8[2,3,2](-5, -1, -2, -5, -3, -4, 3, 5, -5, 1, -4, 5)
    y: f32[2,3,2](-1.0625, 0.6875, 0.4375, 1, 0.5, -2, -1.0625, -0.6875, -2, -1.75, -2, -0.625)
