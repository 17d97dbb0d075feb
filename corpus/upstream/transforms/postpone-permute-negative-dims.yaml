version: 1
name: "PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView renumbers the dimensions of a permute without normalising negative ones."
passes: [executorch.backends.transforms.postpone_permute_below_squeeze_view:PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView]
dialect: edge
finding:
  pass: "executorch.backends.transforms.postpone_permute_below_squeeze_view:PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView"
  rule: result/shape
  reach: isolated
  node: aten_permute_copy_default
  message: expected output 0 to be f32[1,1,2], found f32[1,2,1]
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,2,1,1] = input
    permute = aten.permute.default(x, [0, -1, -2, 1])
    view = aten.view.default(permute, [1, -1, 2])
    return view
  examples:
    x: f32[1,2,1,1]
