version: 1
name: "The memory verifier's test for literal inputs leaves out None, so it asserts on a program whose only input is None."
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  pass: "fxsmith.upstream:to_executorch"
  rule: crash/exception
  reach: fails
  message: "AssertionError: graph_input_allocated not set"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    c_permute_1: f32[1] = constant(permute_1)
    option = input(None)
    return c_permute_1
