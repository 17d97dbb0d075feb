version: 1
name: executorch.backends.arm._passes.decompose_cumsum_pass:DecomposeCumsumPass breaks crash/exception
passes: [executorch.backends.arm._passes.decompose_cumsum_pass:DecomposeCumsumPass]
dialect: edge
finding:
  rule: crash/exception
  reach: fails
  message: "ZeroDivisionError: integer modulo by zero"
  seed: 2701644344
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[] = input
    cumsum = aten.cumsum.default(x, -1)
    return cumsum
  examples:
    x: f32[]
