version: 1
name: "NormalizeIndexPutBoolIndexTensorPass passes the value to where without casting it to the destination's dtype."
passes: [executorch.backends.arm._passes.normalize_index_put_bool_index_tensor_pass:NormalizeIndexPutBoolIndexTensorPass]
dialect: edge
finding:
  pass: "executorch.backends.arm._passes.normalize_index_put_bool_index_tensor_pass:NormalizeIndexPutBoolIndexTensorPass"
  rule: result/dtype
  reach: isolated
  node: aten_where_self
  message: expected output 0 to be bool[1], found f32[1]
  seed: 2701644344
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[] = input
    y: bool[1] = input
    z: bool[1] = input
    index_put = aten.index_put.default(z, [y], x)
    return index_put
  examples:
    x: f32[]
    y: bool[1]
    z: bool[1]
