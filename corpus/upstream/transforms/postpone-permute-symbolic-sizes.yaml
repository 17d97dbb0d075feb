version: 1
name: "PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView takes its new view's sizes from metadata, so a symbolic one becomes an argument that no node computes."
passes: [executorch.backends.transforms.postpone_permute_below_squeeze_view:PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView]
dialect: edge
finding:
  pass: "executorch.backends.transforms.postpone_permute_below_squeeze_view:PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView"
  rule: result/fails-to-run
  reach: isolated
  message: "NameError: name 's0' is not defined"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  symbols:
    2*s0: {min: 4, max: 16, hint: 6}
    s0: {min: 2, max: 8, hint: 3}
  graph: |
    x: f32[2,2,s0] = input
    y: f32[2*s0,2,1,2] = input
    sym_size = aten.sym_size.int(x, 2)
    mul = operator.mul(sym_size, 2)
    permute = aten.permute.default(y, [0, 2, 3, 1])
    view = aten.view.default(permute, [mul, -1, 2])
    return view
  examples:
    x: f32[2,2,3]
    y: f32[6,2,1,2]
