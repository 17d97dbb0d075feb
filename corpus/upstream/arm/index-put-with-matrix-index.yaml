version: 1
name: "RewriteIndexPutPass takes the first size of an index for its number of elements."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.rewrite_index_put_pass:RewriteIndexPutPass"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: shape '[1, 2]' is invalid for input of size 4"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    i: i32[2,2] = input
    v: f32[2,2] = input
    out = aten.index_put.default(x, [i], v)
    return out
  examples:
    i: i32[2,2](0, 1, 2, 3)
