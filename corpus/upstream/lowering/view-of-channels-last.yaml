version: 1
name: "ReplaceViewCopyWithViewPass gives every view a contiguous dim order, whatever its base has, so a view of a channels-last tensor finds the elements shuffled."
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  pass: "fxsmith.upstream:to_executorch"
  rule: memory/dim-order
  reach: unknown
  node: forward.value_2
  message: value 2 (f32[2,2,1,2,2]) in dim order [0,1,2,3,4] views value 1 (f32[2,2,2,2]) in dim order [0,2,3,1], and finds its elements shuffled
  seed: 5
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2,2,2]{8,1,4,2} = input
    view = aten.view.default(x, [2, -1, 1, 2, 2])
    mul = aten.mul.Tensor(view, 2)
    return mul
  examples:
    x: f32[2,2,2,2]{8,1,4,2}
