version: 1
name: "RemoveCloneOpsTransform removes a returned clone of an input that the program mutates, so the caller gets the new value."
passes: [executorch.backends.transforms.remove_clone_ops:RemoveCloneOpsTransform]
dialect: edge
finding:
  pass: "executorch.backends.transforms.remove_clone_ops:RemoveCloneOpsTransform"
  rule: result/values
  reach: isolated
  node: y
  message: expected output 0 to have -1 at element 0, found 1; 1 of 1 elements differ
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i16[1] = input
    y: i16[1] = input
    clone = aten.clone.default(y)
    return x as input_mutation(y), clone
  examples:
    x: i16[1]
    y: i16[1](-1)
