version: 1
name: executorch.backends.transforms.postpone_permute_below_squeeze_view:PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView breaks crash/exception
passes: [executorch.backends.transforms.postpone_permute_below_squeeze_view:PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView]
dialect: edge
finding:
  rule: crash/exception
  message: "ValueError: Received an invalid permutation, [1, 2, 1, 3]!"
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,1,1] = input
    permute = aten.permute.default(x, [1, 2, -3])
    view = aten.view.default(permute, [1, 1, 2, 1])
    return view
  examples:
    x: f32[2,1,1]
