version: 1
name: aten.std_mean.correction 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    std_mean = aten.std_mean.correction(x, None, correction=None)
    getitem = getitem(std_mean, 1)
    getitem_1 = getitem(std_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3](0.842, 1.465, 1.619, 0.511, -1.517, -1.385, -1.473, -0.866, 1.729, 0.417, 0.207, 0.506)
---
version: 1
name: aten.std_mean.correction 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,4,2,4,2] = input
    std_mean = aten.std_mean.correction(x, [4, 3, 0, 1, -3], correction=None, keepdim=True)
    getitem = getitem(std_mean, 1)
    getitem_1 = getitem(std_mean, 0)
    return getitem_1, getitem
  examples:
    x: 'f32[4,4,2,4,2](base64 "AABAvgAAyL8AAJA/AAAAPgAAUL8AAIC9AADQPwAAoL8AAGC/AADIvwAAsL8AADC/AAAAAAAAEL8AAEC+AACYPwAAQD4AAABAAADIPwAA4D4AACA/AABAPgAAkL8AAMg/AACovwAAoL8AAEA+AAAAPgAAQL8AAIA/AAAQPwAAwL4AAFC/AAAAvgAAAAAAAIi/AACgPgAAwL4AAKi/AABAvgAAgL8AAOC/AADQPwAA6L8AABC/AAAgvwAAgL4AAPC/AABQvwAAUL8AAKC/AABwvwAA0D8AAIC9AAC4vwAAQD8AAPA/AACgPgAAsD8AAJg/AACAvwAAAL8AAAC+AAAAPgAAyL8AAAAAAAAwPwAAID8AAABAAAAgvwAAAD4AAOi/AADIPwAA4D4AAJi/AAC4PwAAgL8AALA/AAAQPwAAwL4AAJi/AACgvgAAQD4AABA/AADgvwAAwL4AALg/AAAAPwAAID8AANC/AABAvgAAuD8AAAA/AADgPwAAwD4AAAA/AADQvwAAQL4AAMC+AACgvgAAYD8AAPC/AAAAAAAAuD8AANA/AADQvwAAsL8AAOg/AADAPwAAsD8AAKC/AADAvgAAkL8AAPC/AACAPwAAiD8AAIC/AADYvwAAoD4AAJA/AAAAPwAAyL8AAKC/AAAgvwAAoL8AAGA/AAAgPwAAwL8AANi/AAAwPwAAoL4AAEC+AACgvwAAUL8AANi/AACwvwAAAD8AAEC/AADoPwAAqL8AAAC+AADovwAAcL8AAKC/AADgvwAAwL8AAKC/AADAPgAAAL8AAPg/AAAQvwAAyL8AAJi/AACovwAAMD8AANC/AADgvwAAiD8AAIC9AAAAQAAAsD8AAMC/AACAPQAA0L8AAKA/AAAAvwAA4D4AAOA+AADAPwAAkL8AAAA/AADgPwAA2L8AACC/AADAvgAAQL8AAIC9AADAPgAAAD8AAFC/AADoPwAAQD8AABA/AAAAAAAAoL4AAIi/AACQPwAAcL8AANC/AAAwvwAAsL8AAKA+AADgvwAAQD8AAIC9AACQPwAA4D8AAPA/AABgPwAAUD8AAIA9AAAAvwAAmL8AAOg/AACgvwAAiL8AAEA/AAC4vwAAkD8AACA/AABQPwAAQL8AAIC/AACQPwAAMD8AAMg/AADwPwAAgD0AAOg/AABgPwAAkL8AAOA/AAAgvwAAAAAAAJg/AAAAvgAAAL4AAEC/AADgPwAAwD8AAOi/AAAgvwAAoL8AACA/AACQPwAAwL4AAMi/AAAwPwAAgD4AAEA+AACgvwAAYD8AAOC/AAD4vwAAyD8AAEC/AACAvwAAuL8AAKg/AABAvgAAsL8AAMA/AACgPgAAAD4AAABAAAD4Pw==")'
---
version: 1
name: aten.std_mean.correction 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    std_mean = aten.std_mean.correction(x, [1], correction=0.5, keepdim=True)
    getitem = getitem(std_mean, 1)
    getitem_1 = getitem(std_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,4](-1.497, -1.843, -0.851, -0.172, -0.036, -0.039, 0.98, -0.21, -1.574, 0.822, 0.009, -1.208)
---
version: 1
name: aten.std_mean.correction 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    std_mean = aten.std_mean.correction(x, [2], correction=1, keepdim=True)
    getitem = getitem(std_mean, 1)
    getitem_1 = getitem(std_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[2,3,2](1.5625, -0.8125, 1.6875, 1.875, -0.8125, 0.6875, 1.9375, -0.6875, -1.5, 2, 0.875, -0.9375)
---
version: 1
name: aten.std_mean.correction 5
system: operators
tags: [operators]
program:
  graph: |
    x: f16[4,3] = input
    std_mean = aten.std_mean.correction(x, None, correction=1, keepdim=True)
    getitem = getitem(std_mean, 1)
    getitem_1 = getitem(std_mean, 0)
    return getitem_1, getitem
  examples:
    x: f16[4,3](0.7597656, 1.71875, 1.9648438, 0.14001465, 1.8095703, -1.046875, -1.1728516, -1.171875, -1.1660156, 1.9599609, 0.43310547, -1.4189453)
