version: 1
name: aten.conv3d.padding 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,3,2] = input
    y: f32[2,2,1,2,2] = input
    result = aten.conv3d.padding(x, y, None, [1, 1, 1], "valid")
    return result
