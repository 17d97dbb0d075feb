version: 1
name: aten.scalar_tensor.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    scalar_tensor = aten.scalar_tensor.default(0)
    return scalar_tensor
---
version: 1
name: aten.scalar_tensor.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    scalar_tensor = aten.scalar_tensor.default(6, dtype=f32)
    return scalar_tensor
---
version: 1
name: aten.scalar_tensor.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    scalar_tensor = aten.scalar_tensor.default(-1.0, dtype=f16)
    return scalar_tensor
---
version: 1
name: aten.scalar_tensor.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    scalar_tensor = aten.scalar_tensor.default(1.9, dtype=f64)
    return scalar_tensor
---
version: 1
name: aten.scalar_tensor.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    scalar_tensor = aten.scalar_tensor.default(1.6)
    return scalar_tensor
