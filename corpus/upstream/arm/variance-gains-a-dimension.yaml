version: 1
name: "DecomposeVarPass multiplies by a tensor of shape [1], which turns a variance without dimensions into a vector."
passes: [tosa-int]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_var_pass:DecomposeVarPass"
  rule: result/shape
  reach: wrong-result
  node: dequantize_per_tensor_11
  message: expected output 0 to be f32[], found f32[1]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    out = aten.var.correction(x)
    return out
