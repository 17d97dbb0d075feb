version: 1
name: executorch.backends.transforms.enforce_contiguous_dim_order:EnforceContiguousDimOrder breaks contract/verifier
passes: [executorch.backends.transforms.enforce_contiguous_dim_order:EnforceContiguousDimOrder]
dialect: edge
finding:
  rule: contract/verifier
  message: "SpecViolationError: User output y is not in the correct order or is not found in the exported program's user_output list: ('x',)."
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_total_9: f32[1] = buffer(total_9)
    b_total_10: f32[1] = buffer(total_10)
    x: f32[1] = input
    y: f32[1] = input
    clone = aten.clone.default(y)
    return clone as buffer_mutation(total_9), y as buffer_mutation(total_10), x
  examples:
    x: f32[1]
    y: f32[1]
