version: 1
name: aten.nonzero.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  symbols:
    u0: {min: 0}
  graph: |
    x: f32[1,3,4]{4,4,1} = input
    nonzero: i64[u0,3]{1,u0} = aten.nonzero.default(x)
    return nonzero
  examples:
    x: f32[1,3,4]{4,4,1}(0.799, 1.94, -1.987, 0.284, 0.422, 0.637, -1.673, -1.289, 1.008, -0.352, 1.681, -0.172)
---
version: 1
name: aten.nonzero.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  symbols:
    u0: {min: 0}
  graph: |
    x: bool[4,3] = input
    nonzero: i64[u0,2]{1,u0} = aten.nonzero.default(x)
    return nonzero
  examples:
    x: bool[4,3](1, 0, 1, 1, 1, 1, 0, 1, 0, 0, 1, 0)
---
version: 1
name: aten.nonzero.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  symbols:
    u0: {min: 0}
  graph: |
    x: f16[2,4,3] = input
    nonzero: i64[u0,3]{1,u0} = aten.nonzero.default(x)
    return nonzero
  examples:
    x: f16[2,4,3](-1.0214844, -1.5888672, -0.029006958, -1.2480469, 0.32910156, 0.07800293, -1.6113281, -0.85595703, -0.9448242, 0.040008545, 0.6748047, -1.6445312, 1.3515625, 1.7695312, -1.4179688, 0.7480469, 0.09100342, 0.37109375, 0.9301758, -1.3779297, 0.375, 0.5839844, 0.6401367, 1.546875)
