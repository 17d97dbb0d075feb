version: 1
name: "The plan gives the result of nonzero PyTorch's column-major dim order, and the runtime's kernel writes it row by row."
tags: [silent]
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  rule: result/values
  node: aten_nonzero_default
  message: "output 0 after call 1: expected 0 at [0, 1], found 1"
  seed: 5
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  symbols:
    u1: {min: 0}
  graph: |
    x: f32[2,1] = input
    nonzero: i64[u1,2]{1,u1} = aten.nonzero.default(x)
    return nonzero
  examples:
    x: f32[2,1]
