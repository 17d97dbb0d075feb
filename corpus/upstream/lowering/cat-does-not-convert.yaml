version: 1
name: "The runtime's cat kernel copies an operand's bytes unconverted where its dtype is not the result's but has the same size, and lowering inserts no cast."
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  pass: "fxsmith.upstream:to_executorch"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1.0 at element 7, found 1.401298464324817e-45; 1 of 10 elements differ
  seed: 5
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    y: f32[1] = input
    z: i32[1] = input
    x_1: f32[1] = input
    y_1: f32[1] = input
    z_1: f32[1] = input
    x_2: f32[1] = input
    y_2: f32[1] = input
    z_2: f32[1] = input
    cat = aten.cat.default([z_2, z_1, x_1, y_1, z_2, x, y, z, y_2, x_2])
    return cat
  examples:
    x: f32[1]
    x_1: f32[1]
    x_2: f32[1]
    y: f32[1]
    y_1: f32[1]
    y_2: f32[1]
    z: i32[1]
    z_1: f32[1]
    z_2: f32[1]
