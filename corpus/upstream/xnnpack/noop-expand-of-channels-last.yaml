version: 1
name: "RemoveNoopExpandCopyPass removes an expand_copy that made a channels-last tensor contiguous, so the output changes its dim order."
passes: [executorch.backends.xnnpack._passes.remove_noop_expand_copy_pass:RemoveNoopExpandCopyPass]
dialect: edge
finding:
  pass: "executorch.backends.xnnpack._passes.remove_noop_expand_copy_pass:RemoveNoopExpandCopyPass"
  rule: layout/dim-order
  reach: isolated
  node: x
  message: expected output 0 to be laid out as f32[1,2,1,2], found f32[1,2,1,2]{4,1,4,2}
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,2,1,2]{4,1,4,2} = input
    expand = aten.expand.default(x, [1, -1, 1, 2])
    return expand
  examples:
    x: f32[1,2,1,2]{4,1,4,2}
