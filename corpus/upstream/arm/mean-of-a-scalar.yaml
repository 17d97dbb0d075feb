version: 1
name: "DecomposeMeanDimPass takes each dimension modulo the rank, which is 0 for a tensor without dimensions."
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.decompose_meandim_pass:DecomposeMeanDimPass"
  rule: crash/exception
  reach: fails
  message: "ZeroDivisionError: integer modulo by zero"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[] = input
    mean = aten.mean.dim(x, [0])
    return mean
  examples:
    x: f32[]
