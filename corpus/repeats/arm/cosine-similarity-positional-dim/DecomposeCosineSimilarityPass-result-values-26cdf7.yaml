version: 1
name: executorch.backends.arm._passes.decompose_cosine_similarity_pass:DecomposeCosineSimilarityPass breaks result/values
passes: [executorch.backends.arm._passes.decompose_cosine_similarity_pass:DecomposeCosineSimilarityPass]
dialect: aten
finding:
  rule: result/values
  node: div
  message: "output 0 after call 1: expected 0.375 at [0, 0], found 1.0 (rtol 2e-06, atol 1.4e-06)"
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,1,1] = input
    y: f32[1,1,1] = input
    cosine_similarity = aten.cosine_similarity.default(y, x, -3, 0.5)
    return cosine_similarity
  examples:
    x: f32[1,1,1](0.1875)
    y: f32[1,1,1]
