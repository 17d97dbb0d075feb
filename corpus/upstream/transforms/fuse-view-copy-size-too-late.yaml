version: 1
name: "FuseViewCopyTransform gives the first view the sizes of the last, which may be computed after it."
passes: [executorch.backends.transforms.fuse_view_copy:FuseViewCopyTransform]
dialect: edge
finding:
  pass: "executorch.backends.transforms.fuse_view_copy:FuseViewCopyTransform"
  reported: "https://github.com/pytorch/executorch/pull/22403"
  rule: crash/exception
  reach: isolated
  message: "RuntimeError: Argument 'mul' of Node 'aten_view_copy_default' was used before it has been defined! Please check that Nodes in the graph are topologically ordered"
  seed: 2
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  symbols:
    s0: {min: 2, max: 8, hint: 4}
  graph: |
    x: f32[s0,3,3] = input
    view = aten.view.default(x, [-1, 3])
    sym_size = aten.sym_size.int(x, 0)
    mul = operator.mul(sym_size, 3)
    view_1 = aten.view.default(view, [mul, 1, 3])
    return view_1
  examples:
    x: f32[4,3,3]
