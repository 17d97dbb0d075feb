version: 1
name: "convert_constant_dim_order_pass looks up every entry of `constants` as a lifted constant, and raises for a transposed non-persistent buffer, which is stored there too."
passes: [executorch.exir.passes.convert_constant_dim_order_pass:convert_constant_dim_order_pass]
dialect: core
finding:
  reported: "https://github.com/pytorch/executorch/pull/22901"
  rule: crash/exception
  message: "RuntimeError: Missing input spec for lifted tensor layers.0.cache."
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    b_layers_0_cache: f32[2,2]{1,2} = buffer(layers.0.cache, persistent=False)
    return b_layers_0_cache
