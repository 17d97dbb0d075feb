version: 1
name: "torchao.quantization.pt2e.quantize_pt2e:convert_pt2e breaks result/values"
tags: [silent]
passes: [torchao.quantization.pt2e.quantize_pt2e:convert_pt2e]
dialect: aten
finding:
  rule: result/values
  node: add_
  message: "output 0 after call 1: expected 5 at [0], found 10 (rtol 0, atol 1)"
  seed: 5
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_total_5: u8[1] = buffer(total_5)
    add_ = aten.add_.Tensor(b_total_5, 5)
    return add_
