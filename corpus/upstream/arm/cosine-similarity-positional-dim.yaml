version: 1
name: "DecomposeCosineSimilarityPass looks for dim and eps among the keywords, where export never puts them."
passes: [tosa-int]
finding:
  pass: "executorch.backends.arm._passes.decompose_cosine_similarity_pass:DecomposeCosineSimilarityPass"
  rule: result/shape
  reach: wrong-result
  node: dequantize_per_tensor_19
  message: expected output 0 to be f32[2,1,1], found f32[2,1,2]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,1,1,2] = input
    y: f32[2,1,1,2] = input
    cosine_similarity = aten.cosine_similarity.default(x, y, 3)
    return cosine_similarity
  examples:
    x: f32[2,1,1,2]
    y: f32[2,1,1,2]
