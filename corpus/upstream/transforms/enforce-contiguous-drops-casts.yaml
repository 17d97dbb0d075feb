version: 1
name: "EnforceContiguousDimOrder removes every _to_dim_order_copy, including one that changes the dtype."
passes: [executorch.backends.transforms.enforce_contiguous_dim_order:EnforceContiguousDimOrder]
dialect: edge
finding:
  pass: "executorch.backends.transforms.enforce_contiguous_dim_order:EnforceContiguousDimOrder"
  rule: result/dtype
  reach: isolated
  node: x
  message: expected output 0 to be i8[1], found f32[1]
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    _to_copy = aten._to_copy.default(x, dtype=i8)
    return _to_copy
  examples:
    x: f32[1]
