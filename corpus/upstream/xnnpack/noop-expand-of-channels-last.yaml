version: 1
name: "RemoveNoopExpandCopyPass removes an expand_copy that made a channels-last tensor contiguous, so the output changes its dim order."
tags: [silent]
passes: [executorch.backends.xnnpack._passes.remove_noop_expand_copy_pass:RemoveNoopExpandCopyPass]
dialect: edge
finding:
  rule: layout/dim-order
  node: x
  message: "output 0 after call 1: expected strides [4, 2, 2, 1], found [4, 1, 4, 2], for sizes [1, 2, 1, 2]"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,2,1,2]{4,1,4,2} = input
    expand = aten.expand.default(x, [1, -1, 1, 2])
    return expand
  examples:
    x: f32[1,2,1,2]{4,1,4,2}
