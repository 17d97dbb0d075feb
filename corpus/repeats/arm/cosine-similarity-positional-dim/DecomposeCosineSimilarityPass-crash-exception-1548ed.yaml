version: 1
name: executorch.backends.arm._passes.decompose_cosine_similarity_pass:DecomposeCosineSimilarityPass breaks crash/exception
passes: [executorch.backends.arm._passes.decompose_cosine_similarity_pass:DecomposeCosineSimilarityPass]
dialect: aten
finding:
  rule: crash/exception
  message: "IndexError: Dimension out of range (expected to be in range of [-1, 0], but got 1)"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    y: f32[1] = input
    z: f32[1] = input
    cosine_similarity = aten.cosine_similarity.default(x, y, 0)
    return z
  examples:
    x: f32[1]
    y: f32[1]
    z: f32[1]
