version: 1
name: "ConvertToClampPass reads both bounds of hardtanh by position, and export leaves out those that have their defaults."
passes: [executorch.backends.arm._passes.convert_to_clamp_pass:ConvertToClampPass]
dialect: edge
finding:
  pass: "executorch.backends.arm._passes.convert_to_clamp_pass:ConvertToClampPass"
  rule: crash/exception
  reach: isolated
  message: "IndexError: tuple index out of range"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i16[1] = input
    hardtanh = aten.hardtanh.default(x)
    return hardtanh
  examples:
    x: i16[1]
