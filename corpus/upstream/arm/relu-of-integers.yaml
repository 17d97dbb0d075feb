version: 1
name: "ConvertToClampPass gives relu the float bound 0.0, which promotes an integer result to float32."
tags: [silent]
passes: [executorch.backends.arm._passes.convert_to_clamp_pass:ConvertToClampPass]
dialect: edge
finding:
  rule: result/dtype
  node: aten_clamp_default
  message: "output 0 after call 1: expected torch.int32, found torch.float32"
  seed: 2367969170
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: i32[1] = input
    relu = aten.relu.default(x)
    return relu
  examples:
    x: i32[1]
