version: 1
name: fxsmith.upstream:to_executorch breaks result/shape
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  rule: result/shape
  message: "input 0 after call 1: expected [1], found [1, 1]"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_layers_1_cache: f32[1,1] = buffer(layers.1.cache)
    b_layers_1_total: f32[1,1] = buffer(layers.1.total, persistent=False)
    x: f32[1] = input
    y: f32[1] = input
    return b_layers_1_total as buffer_mutation(layers.1.cache), y as input_mutation(x)
  examples:
    x: f32[1]
    y: f32[1]
