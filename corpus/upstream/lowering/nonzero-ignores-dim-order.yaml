version: 1
name: "The plan gives the result of nonzero PyTorch's column-major dim order, and the runtime's kernel writes it row by row."
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  pass: "fxsmith.upstream:to_executorch"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0 at element 1, found 1; 2 of 4 elements differ
  seed: 5
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  symbols:
    u1: {min: 0}
  graph: |
    x: f32[2,1] = input
    nonzero: i64[u1,2]{1,u1} = aten.nonzero.default(x)
    return nonzero
  examples:
    x: f32[2,1]
