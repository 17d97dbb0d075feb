version: 1
name: "RemoveCloneOpsTransform removes a returned clone of an input that the program mutates, so the caller gets the new value."
tags: [silent]
passes: [executorch.backends.transforms.remove_clone_ops:RemoveCloneOpsTransform]
dialect: edge
finding:
  rule: result/values
  node: y
  message: "output 0 after call 1: expected -1 at [0], found 1"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: i16[1] = input
    y: i16[1] = input
    clone = aten.clone.default(y)
    return x as input_mutation(y), clone
  examples:
    x: i16[1]
    y: i16[1](-1)
