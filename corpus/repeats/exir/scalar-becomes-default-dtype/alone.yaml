version: 1
name: fxsmith.upstream:to_edge breaks result/dtype
passes: [fxsmith.upstream:to_edge]
dialect: core
finding:
  rule: result/dtype
  reach: wrong-result
  pass: executorch.exir.passes.scalar_to_tensor_pass:ScalarToTensorPass
  node: aten_div_tensor
  message: expected output 0 to be bf16[], found f32[]
  seed: 11
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: bf16[] = input
    div = aten.div.Tensor(x, 2.0)
    return div
  examples:
    x: bf16[]
