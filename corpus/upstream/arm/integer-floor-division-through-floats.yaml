version: 1
name: "DecomposeDivTensorModePass floor-divides integers in float32 for the float profile, which loses the low bits of large ones."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.decompose_div_tensor_mode:DecomposeDivTensorModePass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 16777217 at element 0, found 16777216; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i32[2] = input
    y: i32[2] = input
    out = aten.div.Tensor_mode(x, y, rounding_mode="floor")
    return out
  examples:
    x: i32[2](16777217, 7)
    y: i32[2](1, 2)
