version: 1
name: aten.conv2d.default 1
system: operators
tags: [operators]
program:
  graph: |
    c_table: f32[4,4,2,3] = constant(table)
    c_table_3: f32[4] = constant(table_3)
    x: f32[3,4,3,4] = input
    conv2d = aten.conv2d.default(x, c_table, c_table_3, [1, 1], [0, 0], [1, 1], 1)
    return conv2d
  state:
    table: 'f32[4,4,2,3](base64 "AACAPQAAUL8AAIC+AACIvwAA+L8AAPg/AABgvwAAAMAAANg/AACYvwAAgL0AAHA/AAC4PwAAIL8AALg/AADAPgAAEL8AAFA/AABAvwAAqL8AAIA9AADwPwAA4D4AANi/AACgPgAAcD8AAEC/AADAvgAAID8AANi/AAAQPwAAwL4AAJi/AABAPgAA0L8AAAC+AACYvwAAoL8AAKA+AACwvwAAcD8AAKC/AACQPwAA4L4AAKi/AACYvwAAiL8AADA/AABgPwAAiD8AAEC/AAC4vwAAQL4AAMA/AACAPwAA4D4AANC/AACAvgAAUL8AACC/AAAAPgAA0D8AAFC/AABAPwAAyL8AAFA/AADIvwAA4L4AAIi/AACYPwAAAD4AAEC+AAAAwAAA2D8AAAAAAACovwAA4L8AAGA/AADgvwAAoL8AAIC/AACQvwAAwL8AAOg/AACwvwAAML8AAMA/AADgvwAAyD8AAMC+AAAAwAAAED8AALA/AAD4vwAAsD8AAMC/")'
    table_3: f32[4](1.875, -0.5, 0.75, 0.625)
  examples:
    x: 'f32[3,4,3,4](base64 "2c53vycxKD+mm+S/rkdhvmQ7nz/l0CK/003yP57vJz3pJuG/tvMdP83MnD/TTSI/mpkZP8l2vj3b+b6/w/X4PwRW3j9zaBG+cT3KPpHtPD+HFhm/2/m+vtejcL9SuJ6/Sgzyv42Xrj9QjZc/YOWAv3sUrr/wp4a/xSAwvjMz8z5QjRc9TDfJP2iRbT2TGGQ/jZeOP+f7+b/jpZu8XI9ivzvfz75qvLQ/JQahv7Kdjz/jpbs/nMTwP/hTo79/avw+tMjWP7TI5j8Urie/ZmZmPo/CtT6WQ0u/YOWAPz0Kx7+0yPa+/tT4vyuHNj8EVo6+ObRIvqRw/T/0/dQ8xSCwvqAa3781Xjq/PQqHP/ypUT9QjZe/fT/Vv6JFdj/dJKa/L93EP2Q7zz9kO88/qMYLPy2ynT70/cS/RIvMPx1atL/4U8O/qMZLPxsv3b6wcmi/YOWgvycxuL9okZ2/g8Dav5MY1D/D9di/ukm8PxkEdj/TTQK/eekGP6wc+r/Jdr6/AABgv30/tT8j23k+nu8nvyUGIT97FO4/tvP9veOlG79U40W/x0unvzvfbz/jpZu9BFYOviuHFj7FIJA/bee7P23nyz/sUTi/ZDu/v/YojL89Cse/vp+qPwIrxz/FILA/arwUvxBYOb7sURi/CtfzPxSup79qvBQ/vHSjP30/tb4v3ZS/Gy9dP1yP8j8v3dS/nu+nP/7UiD85tNg/d74fPWIQ2D8AAPC/5dBCPwRWDj6WQys/gZXDPtNN4j9MN7m/")'
---
version: 1
name: aten.conv2d.default 2
system: operators
tags: [operators]
program:
  graph: |
    p_bias: f32[6,1,1,2] requires_grad = parameter(bias)
    c_table: f32[6] = constant(table)
    x: f32[4,3,2,4] = input
    conv2d = aten.conv2d.default(x, p_bias, c_table, [2, 1], [0, 1], [2, 1], 3)
    return conv2d
  state:
    bias: f32[6,1,1,2] requires_grad(0.196, 1.381, 0.52, 1.618, 1.611, -0.978, 1.128, -0.986, 1.29, -0.054, -0.818, -1.26)
    table: f32[6](-0.6875, -1.25, 0.375, 0.8125, 1.875, 1.9375)
  examples:
    x: 'f32[4,3,2,4](base64 "N4lBv/CnBr/4U9M/AiuHvfypMT+JQSA/c2ixP4GVIz/y0o0/vHQTv0a2Mz9YOfQ+lkMLvhsvXb9aZNu/MzOzPvLSjb91k5g+6SbRv0JgZTxU4yU/c2ihPxsvrb8xCJw/UI0Xvkw3mb+R7Zw/vp/6P8P16D9vEmO/7nw/v0JgxT+e74c/6SbxvkJgZTxOYvC/XI/CvjMzcz/HS+c/4XpUP6RwvT5xPZo/g8BKPsl2Hr/dJGa/UI3nP30/1b+8dIO/ary0vgRWLj8pXI8+heuRv7ByCL9cj2I/w/VIv8P1uD9GtvM//KnxPrbzzb/pJlE/XI/yPxBYeT+JQbA/N4kBP3NosT/fT409y6G1v4/CpT8MAqs/+FPzPxkEVr/2KBy/PQqXPpqZmb0EVs4+arw0v7Kd771g5eA/NV4av7By6D/b+V4/tMimP5qZmb49Crc/uB7FPilcz7+Nl66+gZWzP4/Chb89Clc+QmBFv90k9j956ea++n7av6rxUr+YbhI+")'
---
version: 1
name: aten.conv2d.default 3
system: operators
tags: [operators]
program:
  graph: |
    b_total: f32[3,4,1,1]{4,1,4,4} = buffer(total)
    x: f32[4,4,4,3] = input
    conv2d = aten.conv2d.default(x, b_total, None, [2, 1], [1, 1], [2, 1], 1)
    return conv2d
  state:
    total: f32[3,4,1,1]{4,1,4,4}(-1.4375, -0.125, 1.75, 0.3125, 0.875, 0.75, -1.625, -0.9375, 1.25, 1.25, 0.25, -1.0625)
  examples:
    x: 'f32[4,4,4,3](base64 "AABwPwAAAEAAAJC/AAAwPwAA6L8AAFA/AADQPwAA0L8AAOg/AADIvwAAUD8AANg/AADAvwAA+L8AAJA/AADIvwAAwL4AAAAAAACwPwAAYL8AAIC+AADAvwAAyD8AAGA/AACYvwAAAL8AAAA+AAAwPwAAyL8AAPC/AACIvwAAUL8AAKA/AADIPwAAkL8AAOC+AACgPgAA+D8AADA/AAAAPgAA+L8AALA/AABAvgAAAD4AAOi/AACgPgAAsL8AAIC/AADgPwAAQL8AANi/AABQvwAAsD8AAGC/AADYvwAAmD8AAKg/AACgvwAA+D8AAKi/AACYPwAAQD4AAEC+AAAQPwAAAL8AABA/AADIPwAAQL4AAPC/AACAPwAAcL8AAIA/AACoPwAAmD8AACA/AACgPwAA0D8AAKi/AABwvwAA8L8AAAA/AAAwvwAAcD8AAIi/AACAPgAAQD4AAOC/AADgPgAAwD4AAIC/AAAAPgAAyL8AAAA+AAAgPwAAgD8AAFA/AADQvwAAID8AAIC9AAD4vwAAgD0AAHA/AACYvwAAgL8AAOi/AADQPwAAEL8AANA/AAD4PwAA6L8AAGC/AABAvwAAoD4AAOA/AADYPwAA6L8AAMC+AABwPwAAQL4AANi/AAC4PwAAsD8AACA/AADYvwAAmL8AACA/AACYPwAAQD4AAIi/AAAAvwAAgL0AAOg/AABQvwAA2L8AAKg/AADgvwAAIL8AAPC/AAAAvwAAoD4AAOA+AACYPwAA8L8AAPC/AADQPwAA+D8AAJg/AAC4PwAAAD8AABC/AADQPwAAkL8AAOA+AAAAQAAAsL8AAAA/AAD4vwAA4L8AAKC+AAAAvgAAmD8AAKA/AAAgPwAAqD8AAEA/AACQPwAAMD8AAMA/AABAvwAAuD8AAFA/AAAQvwAA0D8AABA/AACQPwAAmD8AANA/AABAPwAA0L8AAPA/AAD4PwAAQD4AAAC+AADQPwAAAEAAAOA/AADIPwAAsD8AAIC/AADAvgAAQD4AAGC/")'
