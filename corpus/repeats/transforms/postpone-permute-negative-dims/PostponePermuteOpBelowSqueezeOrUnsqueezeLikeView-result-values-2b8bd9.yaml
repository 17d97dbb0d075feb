version: 1
name: executorch.backends.transforms.postpone_permute_below_squeeze_view:PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView breaks result/values
passes: [executorch.backends.transforms.postpone_permute_below_squeeze_view:PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView]
dialect: edge
finding:
  rule: result/values
  node: aten_permute_copy_default
  message: "output 0 after call 1: expected 0.5625 at [0, 0, 1], found 0.3125"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2,1,2] = input
    permute = aten.permute.default(x, [0, -1, -2, 1])
    view = aten.view.default(permute, [2, -1, 2])
    return view
  examples:
    x: f32[2,2,1,2]
