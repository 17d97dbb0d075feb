version: 1
name: executorch.backends.transforms.addmm_mm_to_linear:AddmmToLinearTransform breaks result/values
passes: [executorch.backends.transforms.addmm_mm_to_linear:AddmmToLinearTransform]
dialect: edge
finding:
  rule: result/values
  node: aten_linear_default
  message: "output 0 after call 1: expected 2.5625 at [0, 0], found 4.0625 (rtol 2e-06, atol 6.4e-06)"
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    y: f32[1,1] = input
    permute = aten.permute.default(y, [1, 0])
    addmm = aten.addmm.default(x, permute, permute, beta=-0.5)
    return addmm
  examples:
    x: f32[1]
    y: f32[1,1]
