version: 1
name: fxsmith.upstream:to_executorch breaks result/state
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  rule: result/state
  node: b_w_6
  message: "state w_5 after call 1: expected 1.5625 at [0], found -1.0625"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_w_5: f32[1] = buffer(w_5, persistent=False)
    b_w_6: f32[1] = buffer(w_6)
    return b_w_6 as buffer_mutation(w_5)
