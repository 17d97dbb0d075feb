version: 1
name: "replace_addmm_mm_with_linear takes every permute of the weight for a transpose, without reading its dimensions."
passes: [executorch.backends.transforms.addmm_mm_to_linear:AddmmToLinearTransform]
dialect: edge
finding:
  pass: "executorch.backends.transforms.addmm_mm_to_linear:AddmmToLinearTransform"
  rule: result/values
  reach: isolated
  node: aten_linear_default
  message: expected output 0 to have -3.453125 at element 0, found 1.671875; 3 of 3 elements differ
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[3,3] = input
    y: f32[1,3] = input
    permute = aten.permute.default(x, [0, 1])
    mm = aten.mm.default(y, permute)
    return mm
  examples:
    x: f32[3,3]
    y: f32[1,3]
