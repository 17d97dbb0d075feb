version: 1
name: "EnforceContiguousDimOrder removes a returned clone of an input that the program mutates, so the caller gets the new value."
passes: [executorch.backends.transforms.enforce_contiguous_dim_order:EnforceContiguousDimOrder]
dialect: edge
finding:
  pass: "executorch.backends.transforms.enforce_contiguous_dim_order:EnforceContiguousDimOrder"
  rule: result/values
  reach: isolated
  node: x
  message: expected output 0 to have 1.0 at element 0, found 1.75; 1 of 1 elements differ
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    y: f32[1] = input
    clone = aten.clone.default(x)
    return y as input_mutation(x), clone
  examples:
    x: f32[1]
    y: f32[1]
