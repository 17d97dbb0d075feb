version: 1
name: "DecomposeLayerNormPass replaces every getitem of native_layer_norm with the normalised tensor, those of the mean and the deviation too."
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.decompose_layernorm_pass:DecomposeLayerNormPass"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: RuntimeError: shape '[1]' is invalid for input of size 2"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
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
