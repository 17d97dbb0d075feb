version: 1
name: "The emitter looks for a named mutable buffer's first value among the constants, so one that equals a constant gets that constant's number and starts with other data or none."
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  pass: "fxsmith.upstream:to_executorch"
  rule: result/state
  reach: wrong-result
  message: expected 'layers.0.cache' after the call to have 0.0625 at element 0, found 0.0; 1 of 1 elements differ
  seed: 5
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_cache: f32[1] = buffer(cache, persistent=False)
    b_layers_0_total: f32[1] = buffer(layers.0.total, persistent=False)
    b_layers_0_cache: f32[1] = buffer(layers.0.cache, persistent=False)
    x: f32[1] = input
    view = aten.view.default(b_cache, [1, 1])
    sub = aten.sub.Tensor(b_layers_0_cache, b_layers_0_total)
    return x as buffer_mutation(layers.0.total), sub as buffer_mutation(layers.0.cache), view
  state:
    cache: f32[1](1)
    layers.0.cache: f32[1](1)
  examples:
    x: f32[1]
