version: 1
name: "DecomposeMeanDimPass takes each dimension modulo the rank, which is 0 for a tensor without dimensions."
passes: [executorch.backends.arm._passes.decompose_meandim_pass:DecomposeMeanDimPass]
dialect: edge
finding:
  rule: crash/exception
  message: "ZeroDivisionError: integer modulo by zero"
  seed: 1601454856
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[] = input
    mean = aten.mean.dim(x, [0])
    return mean
  examples:
    x: f32[]
