version: 1
name: "replace_addmm_mm_with_linear drops the alpha and the beta of addmm."
passes: [executorch.backends.transforms.addmm_mm_to_linear:AddmmToLinearTransform]
dialect: edge
finding:
  pass: "executorch.backends.transforms.addmm_mm_to_linear:AddmmToLinearTransform"
  rule: result/values
  reach: isolated
  node: aten_linear_default
  message: expected output 0 to have 2.53125 at element 0, found 4.0625; 1 of 1 elements differ
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    y: f32[1,1] = input
    permute = aten.permute.default(y, [1, 0])
    addmm = aten.addmm.default(x, permute, permute, alpha=0.5)
    return addmm
  examples:
    x: f32[1]
    y: f32[1,1]
