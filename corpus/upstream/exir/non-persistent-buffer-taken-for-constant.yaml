version: 1
name: "convert_constant_dim_order_pass looks up every entry of `constants` as a lifted constant, and raises for a transposed non-persistent buffer, which is stored there too."
passes: [portable]
finding:
  pass: "executorch.exir.passes.convert_constant_dim_order_pass:convert_constant_dim_order_pass"
  reported: "https://github.com/pytorch/executorch/pull/22901"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: Missing input spec for lifted tensor layers.0.cache."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    b_layers_0_cache: f32[2,2]{1,2} = buffer(layers.0.cache, persistent=False)
    return b_layers_0_cache
