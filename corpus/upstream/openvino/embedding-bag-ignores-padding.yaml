version: 1
name: "embedding_bag sums the row of padding_idx too."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -1.8125 at element 0, found -3.625; 2 of 4 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    w: f32[3,2] = input
    i: i64[3] = input
    o: i64[2] = input
    r = aten.embedding_bag.padding_idx(w, i, o, False, 0, False, None, False, 0)
    out = getitem(r, 0)
    return out
  examples:
    i: i64[3](0, 1, 2)
    o: i64[2](0, 2)
