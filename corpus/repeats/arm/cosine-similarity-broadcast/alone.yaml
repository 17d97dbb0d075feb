version: 1
name: executorch.backends.arm._passes.decompose_cosine_similarity_pass:DecomposeCosineSimilarityPass breaks result/values
passes: [executorch.backends.arm._passes.decompose_cosine_similarity_pass:DecomposeCosineSimilarityPass]
dialect: aten
finding:
  rule: result/values
  reach: wrong-result
  node: div
  message: expected output 0 to have 0.7893521785736084 at element 1, found 1.1163126230239868; 1 of 2 elements differ
  seed: 7731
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
