version: 1
name: "ScalarToTensorPass wraps a Python number with torch.tensor and no dtype, so after to_edge it promotes a 0-d operand to float32 or int64, and reaches a float64 one rounded."
passes: [portable]
finding:
  pass: "fxsmith.upstream:to_edge"
  rule: result/dtype
  reach: wrong-result
  message: expected output 0 to be bf16[], found f32[]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: bf16[] = input
    div = aten.div.Tensor(x, 2.0)
    return div
  examples:
    x: bf16[]
