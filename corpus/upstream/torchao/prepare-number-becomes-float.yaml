version: 1
name: "The XNNPACK quantizer's _convert_scalars_to_attrs makes a float32 tensor of every number in an add or a mul, so integer results become floats."
passes: [xnnpack-int8]
finding:
  pass: "torchao.quantization.pt2e.quantize_pt2e:prepare_pt2e"
  reported: "https://github.com/pytorch/executorch/issues/22062"
  rule: result/dtype
  reach: wrong-result
  node: add
  message: expected output 0 to be i16[], found f32[]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i16[] = input
    add = aten.add.Tensor(x, 1)
    return add
  examples:
    x: i16[]
