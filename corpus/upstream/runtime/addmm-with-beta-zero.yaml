version: 1
name: "The addmm kernel multiplies its addend by a beta of 0, where PyTorch ignores it, so a NaN there spreads."
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1.38671875 at element 0, found nan; 2 of 4 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    b: f32[2] = input
    x: f32[2,2] = input
    out = aten.addmm.default(b, x, x, beta=0)
    return out
  examples:
    b: f32[2](nan, 1)
