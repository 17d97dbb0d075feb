version: 1
name: torchao.quantization.pt2e.constant_fold:constant_fold breaks result/state
passes: [torchao.quantization.pt2e.constant_fold:constant_fold]
dialect: aten
finding:
  rule: result/state
  reach: wrong-result
  message: expected 'total' after the call to be there, found it gone
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_block_total: f32[1] = buffer(block.total)
    b_total: f32[1] = buffer(total, persistent=False)
    add_ = aten.add_.Tensor(b_total, b_block_total)
    return add_
