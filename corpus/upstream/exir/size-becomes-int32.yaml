version: 1
name: "SymToTensorPass makes an int32 tensor of a dynamic size, so a product with booleans is no longer int64."
passes: [portable]
finding:
  pass: "executorch.exir.passes.sym_to_tensor_pass:SymToTensorPass"
  rule: result/dtype
  reach: wrong-result
  message: expected output 0 to be i64[3], found i32[3]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  symbols:
    s0: {min: 2, max: 8, hint: 3}
  graph: |
    x: u8[s0] = input
    y: bool[s0] = input
    sym_size = aten.sym_size.int(x, 0)
    mul = aten.mul.Tensor(y, sym_size)
    return mul
  examples:
    x: u8[3]
    y: bool[3]
