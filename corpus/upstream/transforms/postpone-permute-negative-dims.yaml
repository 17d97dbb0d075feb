version: 1
name: "PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView renumbers the dimensions of a permute without normalising negative ones."
tags: [silent]
passes: [executorch.backends.transforms.postpone_permute_below_squeeze_view:PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView]
dialect: edge
finding:
  rule: result/shape
  node: aten_permute_copy_default
  message: "output 0 after call 1: expected [1, 1, 2], found [1, 2, 1]"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[1,2,1,1] = input
    permute = aten.permute.default(x, [0, -1, -2, 1])
    view = aten.view.default(permute, [1, -1, 2])
    return view
  examples:
    x: f32[1,2,1,1]
