version: 1
name: "replace_addmm_mm_with_linear takes every permute of the weight for a transpose, without reading its dimensions."
tags: [silent]
passes: [executorch.backends.transforms.addmm_mm_to_linear:AddmmToLinearTransform]
dialect: edge
finding:
  rule: result/values
  node: aten_linear_default
  message: "output 0 after call 1: expected -3.453125 at [0, 0], found 1.671875 (rtol 2e-06, atol 8.4e-06)"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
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
