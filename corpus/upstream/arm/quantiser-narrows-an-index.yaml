version: 1
name: "InsertInt32CastsAfterInt64PlaceholdersPass narrows an index that index_fill or take_along_dim needs in int64."
passes: [tosa-int]
dialect: aten
finding:
  pass: "tosa-int"
  rule: crash/exception
  reach: fails
  message: "IndexError: index_fill_(): Expected dtype int64 for index."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2] = input
    i: i64[1] = input
    out = aten.index_fill.int_Scalar(x, 0, i, 1.5)
    return out
  examples:
    i: i64[1](0)
