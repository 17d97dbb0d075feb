version: 1
name: "The XNNPACK quantizer's _annotate_cat does not look at dtypes, so convert_pt2e raises on a join of tensors that are not float."
passes: [torchao.quantization.pt2e.quantize_pt2e:convert_pt2e]
dialect: aten
finding:
  pass: "torchao.quantization.pt2e.quantize_pt2e:convert_pt2e"
  rule: crash/exception
  reach: isolated
  message: "AssertionError: Expecting input to have dtype torch.float32, but got dtype: torch.bool"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    c_w_2: bool[1] = constant(w_2)
    x: bool[1] = input
    cat = aten.cat.default([x, c_w_2])
    return cat
  examples:
    x: bool[1]
