version: 1
name: aten._embedding_bag.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: i64[3] = input
    z: i64[2] = input
    result = aten._embedding_bag.default(x, y, z)
    item0 = getitem(result, 0)
    return item0
  examples:
    y: i64[3](2, 0, 1)
    z: i64[2](0, 1)
