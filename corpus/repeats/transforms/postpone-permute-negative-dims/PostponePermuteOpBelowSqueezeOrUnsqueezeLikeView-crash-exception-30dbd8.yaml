version: 1
name: executorch.backends.transforms.postpone_permute_below_squeeze_view:PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView breaks crash/exception
passes: [executorch.backends.transforms.postpone_permute_below_squeeze_view:PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView]
dialect: edge
finding:
  rule: crash/exception
  message: "IndexError: Dimension out of range (expected to be in range of [-3, 2], but got -4)"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,2,1,1] = input
    permute = aten.permute.default(x, [-4, 2, -1, -3])
    view = aten.view.default(permute, [1, -1, 2])
    return view
  examples:
    x: f32[1,2,1,1]
