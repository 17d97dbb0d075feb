version: 1
name: "reinplace_pass lets index_put write into any mutated buffer, also one whose new value is another tensor, so the write-back then overwrites the result."
passes: [fxsmith.upstream:portable_in_place]
finding:
  pass: "executorch.exir.passes.reinplace:reinplace_pass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1.25 at element 0, found 1.0; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_total: f32[1] = buffer(total, persistent=False)
    x: f32[1] = input
    y: i64[1] = input
    z: f32[1] = input
    index_put = aten.index_put.default(b_total, [y], z)
    return x as buffer_mutation(total), index_put
  examples:
    x: f32[1]
    y: i64[1](0)
    z: f32[1]
