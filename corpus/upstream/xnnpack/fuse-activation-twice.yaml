version: 1
name: "FuseActivationPass overwrites the range of an activation that it has already fused into a call with that of the next activation."
passes: [xnnpack]
finding:
  pass: "executorch.backends.xnnpack._passes.fuse_activation_pass:FuseActivationPass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.5 at element 0, found 2.75; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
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
