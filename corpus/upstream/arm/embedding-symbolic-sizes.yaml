version: 1
name: "DecomposeEmbeddingPass puts symbolic sizes into its reshapes as plain arguments, which no node computes."
passes: [executorch.backends.arm._passes.decompose_embedding_pass:DecomposeEmbeddingPass]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_embedding_pass:DecomposeEmbeddingPass"
  rule: result/fails-to-run
  reach: isolated
  message: "NameError: name 's0' is not defined"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  symbols:
    s0: {min: 2, hint: 3}
  graph: |
    x: f32[4,1] = input
    y: i64[s0,1] = input
    embedding = aten.embedding.default(x, y)
    return embedding
  examples:
    x: f32[4,1]
    y: i64[3,1]
