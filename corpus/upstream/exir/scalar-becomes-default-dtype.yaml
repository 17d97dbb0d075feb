version: 1
name: "ScalarToTensorPass wraps a Python number with torch.tensor and no dtype, so after to_edge it promotes a 0-d operand to float32 or int64, and reaches a float64 one rounded."
tags: [silent]
passes: [fxsmith.upstream:to_edge]
dialect: core
finding:
  rule: result/dtype
  node: aten_div_tensor
  message: "output 0 after call 1: expected torch.bfloat16, found torch.float32"
  seed: 11
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: bf16[] = input
    div = aten.div.Tensor(x, 2.0)
    return div
  examples:
    x: bf16[]
