version: 1
name: aten.conv2d.padding 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,4] = input
    y: f32[2,2,3,3] = input
    result = aten.conv2d.padding(x, y, None, [1, 1], "same")
    return result
