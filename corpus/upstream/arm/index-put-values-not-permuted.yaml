version: 1
name: "NormalizeIndexPutNoneIndicesPass moves adjacent indexed dimensions to the front and leaves the values in their old order."
passes: [executorch.backends.arm._passes.normalize_index_put_none_indices_pass:NormalizeIndexPutNoneIndicesPass]
dialect: edge
finding:
  pass: "executorch.backends.arm._passes.normalize_index_put_none_indices_pass:NormalizeIndexPutNoneIndicesPass"
  rule: op/invalid-arguments
  reach: unknown
  node: aten_index_put_default
  message: "edge.aten.index_put.default: values has the sizes [1,2,1], which do not expand to [1,1,2]"
  seed: 2701644344
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_total_12: i64[1] = buffer(total_12)
    c_table_11: i64[1] = constant(table_11)
    x: f32[1,2,1] = input
    y: f32[1,2,2,1] = input
    index_put = aten.index_put.default(y, [None, None, b_total_12, c_table_11], x)
    return index_put
  examples:
    x: f32[1,2,1]
    y: f32[1,2,2,1]
