version: 1
name: "unflatten gives a write-back the module stack of the written value, and then rejects it when that value is an input, which has none."
passes: [fxsmith.upstream:unflatten]
dialect: core
finding:
  pass: "fxsmith.upstream:unflatten"
  rule: crash/exception
  reach: unknown
  message: "RuntimeError: Unable to find nn_module_stack for node copy__default"
  seed: 3
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_layers_10_total: f32[1] = buffer(layers.10.total)
    x: f32[1] = input
    return x as buffer_mutation(layers.10.total)
  examples:
    x: f32[1]
