version: 1
name: "DecomposeCosineSimilarityPass takes each operand's norm before broadcasting, so one that is broadcast along dim gets too small a norm."
passes: [tosa-int]
finding:
  pass: "executorch.backends.arm._passes.decompose_cosine_similarity_pass:DecomposeCosineSimilarityPass"
  rule: result/values
  reach: wrong-result
  node: dequantize_per_tensor_19
  message: expected output 0 to have 0.7893521785736084 at element 1, found 1.1157675981521606; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,1] = input
    y: f32[2,2,1] = input
    cosine_similarity = aten.cosine_similarity.default(y, x)
    return cosine_similarity
  examples:
    x: f32[1,1]
    y: f32[2,2,1]
