version: 1
name: "ViewCopyToSqueezeUnsqueezePass skips any number of added ones when it matches shapes, so it takes a view that also moves a dimension for an unsqueeze."
passes: [executorch.backends.transforms.view_copy_to_squeeze_unsqueeze:ViewCopyToSqueezeUnsqueezePass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.view_copy_to_squeeze_unsqueeze:ViewCopyToSqueezeUnsqueezePass"
  rule: result/shape
  reach: isolated
  node: aten_unsqueeze_copy_default
  message: expected output 0 to be i64[1,1,2], found i64[2,1,1]
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i64[2,1] = input
    view = aten.view.default(x, [1, 1, 2])
    return view
  examples:
    x: i64[2,1]
