version: 1
name: "The constant folder asks whether a call reads a mutated buffer only if it gives a single tensor, so it freezes the results of one that gives several."
passes: [tosa-int]
finding:
  pass: "torchao.quantization.pt2e.constant_fold:constant_fold"
  rule: result/values
  reach: wrong-result
  node: dequantize_per_tensor_1
  message: expected output 0 of a second call to have 1.0 at element 0, found -1.5; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_total: f32[1,1,1] = buffer(total)
    x: f32[1,1,1] = input
    max_pool2d_with_indices = aten.max_pool2d_with_indices.default(b_total, [1, 3], [1, 1], [0, 1])
    getitem = getitem(max_pool2d_with_indices, 1)
    getitem_1 = getitem(max_pool2d_with_indices, 0)
    copy_ = aten.copy_.default(b_total, x)
    return getitem_1
  examples:
    x: f32[1,1,1]
