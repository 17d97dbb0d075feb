version: 1
name: "DecomposeScaledDotProductAttention splices in calls whose result has other strides, and does not update the calls that read it."
passes: [executorch.backends.transforms.decompose_sdpa:DecomposeScaledDotProductAttention]
dialect: aten
finding:
  pass: "executorch.backends.transforms.decompose_sdpa:DecomposeScaledDotProductAttention"
  rule: meta/dim-order
  reach: isolated
  node: _to_copy
  message: expected f32[2,2,1]{1,2,1}, found f32[2,2,1]
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x_1: f32[2,2,1] = input
    x_2: f32[2,2,1] = input
    scaled_dot_product_attention = aten.scaled_dot_product_attention.default(x_1, x_2, x_1)
    _to_copy = aten._to_copy.default(scaled_dot_product_attention)
    return _to_copy
  examples:
    x_1: f32[2,2,1](1)
    x_2: f32[2,2,1](-1.34375, 1.84375, -3.0625, 1.1484375)
