version: 1
name: "DecomposeLayerNormPass takes float32's machine epsilon for an eps that export left out, where the default is 1e-5."
passes: [executorch.backends.arm._passes.decompose_layernorm_pass:DecomposeLayerNormPass]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_layernorm_pass:DecomposeLayerNormPass"
  rule: result/values
  reach: isolated
  node: mul
  message: expected output 0 to have 0.9997952580451965 at element 0, found 0.9999975562095642; 2 of 2 elements differ
  seed: 678661218
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2] = input
    layer_norm = aten.layer_norm.default(x, [2])
    return layer_norm
  examples:
    x: f32[2]
