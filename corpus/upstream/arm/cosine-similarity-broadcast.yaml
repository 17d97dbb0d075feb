version: 1
name: "DecomposeCosineSimilarityPass takes each operand's norm before broadcasting, so one that is broadcast along dim gets too small a norm."
tags: [silent]
passes: [executorch.backends.arm._passes.decompose_cosine_similarity_pass:DecomposeCosineSimilarityPass]
dialect: aten
finding:
  rule: result/values
  node: div
  message: "output 0 after call 1: expected 0.7893521785736084 at [1, 0], found 1.1163126230239868 (rtol 2e-06, atol 2.1e-06)"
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
