version: 1
name: "AccumulateIndexPutPass rewrites an accumulating index_put as read, add and write, which keeps only one of the values at a repeated index."
tags: [silent]
passes: [executorch.backends.arm._passes.accumulate_index_put_pass:AccumulateIndexPutPass]
dialect: aten
finding:
  rule: result/values
  node: index_put
  message: "output 0 after call 1: expected 2.0 at [0, 1], found 0.25 (rtol 2e-06, atol 7e-06)"
  seed: 2701644344
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  dialect: aten
  graph: |
    x: i64[2] = input
    y: f32[1,2] = input
    z: f32[1,2] = input
    index_put = aten.index_put.default(z, [None, x], y, True)
    return index_put
  examples:
    x: i64[2](1)
    y: f32[1,2]
    z: f32[1,2]
