version: 1
name: executorch.backends.transforms.addmm_mm_to_linear:AddmmToLinearTransform breaks result/values
passes: [executorch.backends.transforms.addmm_mm_to_linear:AddmmToLinearTransform]
dialect: edge
finding:
  rule: result/values
  node: aten_linear_default
  message: "output 0 after call 1: expected 0.3875000476837158 at [0, 0], found 3.1875 (rtol 2e-06, atol 5.3e-06)"
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    y: f32[1,1] = input
    z: f32[1,1] = input
    permute = aten.permute.default(y, [1, 0])
    addmm = aten.addmm.default(x, z, permute, beta=-1.8)
    return addmm
  examples:
    x: f32[1]
    y: f32[1,1]
    z: f32[1,1]
