version: 1
name: "AccumulateIndexPutPass rewrites an accumulating index_put as read, add and write, which keeps only one of the values at a repeated index."
passes: [tosa-int]
finding:
  pass: "executorch.backends.arm._passes.accumulate_index_put_pass:AccumulateIndexPutPass"
  rule: result/values
  reach: wrong-result
  node: dequantize_per_tensor_5
  message: expected output 0 to have 2.0 at element 1, found 0.24988606572151184; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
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
