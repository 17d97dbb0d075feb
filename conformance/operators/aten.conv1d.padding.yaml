version: 1
name: aten.conv1d.padding 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,5] = input
    y: f32[2,2,3] = input
    result = aten.conv1d.padding(x, y, None, [1], "same")
    return result
