version: 1
name: "RemoveToCopyPass removes a copy without asking whether its source is mutated, so the caller gets the tensor's new content in place of the old."
passes: [portable]
finding:
  pass: "executorch.exir.passes.remove_noop_pass:RemoveToCopyPass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1.0 at element 0, found 1.75; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    y: f32[1] = input
    _to_copy = aten._to_copy.default(x)
    return y as input_mutation(x), _to_copy
  examples:
    x: f32[1]
    y: f32[1]
