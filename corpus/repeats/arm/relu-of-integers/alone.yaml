version: 1
name: executorch.backends.arm._passes.convert_to_clamp_pass:ConvertToClampPass breaks result/dtype
passes: [executorch.backends.arm._passes.convert_to_clamp_pass:ConvertToClampPass]
dialect: edge
finding:
  rule: result/dtype
  reach: fails
  node: aten_clamp_default
  message: expected output 0 to be i32[1], found f32[1]
  seed: 2367969170
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i32[1] = input
    relu = aten.relu.default(x)
    return relu
  examples:
    x: i32[1]
