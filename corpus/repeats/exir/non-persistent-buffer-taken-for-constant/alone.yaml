version: 1
name: executorch.exir.passes.convert_constant_dim_order_pass:convert_constant_dim_order_pass breaks crash/exception
passes: [executorch.exir.passes.convert_constant_dim_order_pass:convert_constant_dim_order_pass]
dialect: core
finding:
  rule: crash/exception
  reach: fails
  message: "RuntimeError: Missing input spec for lifted tensor layers.0.cache."
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_layers_0_cache: f32[2,2]{1,2} = buffer(layers.0.cache, persistent=False)
    return b_layers_0_cache
