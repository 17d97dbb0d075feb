version: 1
name: "The constant folder knows only copy_ and put_ as writes, so it folds any other in-place update of a buffer into a constant."
passes: [tosa-int]
dialect: aten
finding:
  pass: "torchao.quantization.pt2e.constant_fold:constant_fold"
  rule: result/state
  reach: wrong-result
  message: expected 'total' after the call to be there, found it gone
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_block_total: f32[1] = buffer(block.total)
    b_total: f32[1] = buffer(total, persistent=False)
    add_ = aten.add_.Tensor(b_total, b_block_total)
    return add_
