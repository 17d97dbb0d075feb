version: 1
name: executorch.backends.arm._passes.decompose_meandim_pass:DecomposeMeanDimPass breaks crash/exception
passes: [executorch.backends.arm._passes.decompose_meandim_pass:DecomposeMeanDimPass]
dialect: edge
finding:
  rule: crash/exception
  reach: fails
  message: "ZeroDivisionError: integer modulo by zero"
  seed: 1601454856
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[] = input
    mean = aten.mean.dim(x, [0])
    return mean
  examples:
    x: f32[]
