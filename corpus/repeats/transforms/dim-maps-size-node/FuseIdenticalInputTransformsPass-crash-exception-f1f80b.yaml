version: 1
name: executorch.backends.transforms.fuse_identical_input_transforms_pass:FuseIdenticalInputTransformsPass breaks crash/exception
passes: [executorch.backends.transforms.fuse_identical_input_transforms_pass:FuseIdenticalInputTransformsPass]
dialect: edge
finding:
  rule: crash/exception
  message: "AttributeError: 'Node' object has no attribute 'node'"
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  symbols:
    s1: {min: 2, hint: 3}
  graph: |
    x: i64[1,s1,1,1] = input
    y: i64[1,s1,1,1] = input
    sym_size = aten.sym_size.int(x, 1)
    view = aten.view.default(y, [1, 1, sym_size, 1, 1])
    view_1 = aten.view.default(y, [1, 1, sym_size, 1, 1])
    cat = aten.cat.default([view, view_1])
    return cat
  examples:
    x: i64[1,3,1,1]
    y: i64[1,3,1,1]
