version: 1
name: executorch.backends.transforms.remove_clone_ops:RemoveCloneOpsTransform breaks contract/verifier
passes: [executorch.backends.transforms.remove_clone_ops:RemoveCloneOpsTransform]
dialect: edge
finding:
  rule: contract/verifier
  message: "SpecViolationError: User output y is not in the correct order or is not found in the exported program's user_output list: ('x',)."
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_total: f32[1] = buffer(total)
    b_input_cache: f32[1] = buffer(input.cache, persistent=False)
    x: f32[1] = input
    y: f32[1] = input
    clone = aten.clone.default(y)
    return y as buffer_mutation(total), clone as buffer_mutation(input.cache), x
  examples:
    x: f32[1]
    y: f32[1]
