version: 1
name: executorch.backends.arm._passes.decompose_layernorm_pass:DecomposeLayerNormPass breaks result/shape
passes: [executorch.backends.arm._passes.decompose_layernorm_pass:DecomposeLayerNormPass]
dialect: edge
finding:
  rule: result/shape
  reach: fails
  node: aten_add_tensor_1
  message: expected output 0 to be f32[1], found f32[2]
  seed: 2701644344
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2] = input
    y: f32[2] = input
    z: f32[2] = input
    native_layer_norm = aten.native_layer_norm.default(z, [2], y, x, 0.01)
    getitem = getitem(native_layer_norm, 1)
    return getitem
  examples:
    x: f32[2]
    y: f32[2]
    z: f32[2]
