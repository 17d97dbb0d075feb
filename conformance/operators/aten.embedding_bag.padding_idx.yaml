version: 1
name: aten.embedding_bag.padding_idx 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: i64[3] = input
    z: i64[2] = input
    result = aten.embedding_bag.padding_idx(x, y, z, False, 0, False, None, False, 0)
    item0 = getitem(result, 0)
    return item0
  examples:
    y: i64[3](2, 0, 1)
    z: i64[2](0, 1)
