version: 1
name: "FuseActivationPass overwrites the range of an activation that it has already fused into a call with that of the next activation."
tags: [silent]
passes: [executorch.backends.xnnpack._passes.fuse_activation_pass:FuseActivationPass]
dialect: edge
finding:
  rule: result/values
  node: aten_clamp_default
  message: "output 0 after call 1: expected 0.5 at [0], found 2.75"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[1] = input
    y: f32[1] = input
    add = aten.add.Tensor(x, y)
    hardtanh = aten.hardtanh.default(add, -0.5, 0.5)
    relu = aten.relu.default(hardtanh)
    return relu
  examples:
    x: f32[1]
    y: f32[1]
