version: 1
name: torchao.quantization.pt2e.quantize_pt2e:prepare_pt2e breaks result/dtype
passes: [torchao.quantization.pt2e.quantize_pt2e:prepare_pt2e]
dialect: aten
finding:
  rule: result/dtype
  reach: wrong-result
  node: add
  message: expected output 0 to be i16[], found f32[]
  seed: 5
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i16[] = input
    add = aten.add.Tensor(x, 1)
    return add
  examples:
    x: i16[]
