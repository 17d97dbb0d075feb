version: 1
name: executorch.backends.arm._passes.decompose_cumsum_pass:DecomposeCumsumPass breaks crash/exception
passes: [executorch.backends.arm._passes.decompose_cumsum_pass:DecomposeCumsumPass]
dialect: edge
finding:
  rule: crash/exception
  reach: fails
  message: "RuntimeError: Calculated padded input size per channel: (1 x 0). Kernel size: (1 x 1). Kernel size can't be greater than actual input size"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,0,1] = input
    cumsum = aten.cumsum.default(x, 0)
    return cumsum
  examples:
    x: f32[1,0,1]
