version: 1
name: "ConstantFolder.is_impure names pt2e_quant.dequantize_affine, which PyTorch no longer registers, so constant_fold raises on whatever it could fold."
passes: [torch._export.passes.constant_folding:constant_fold]
dialect: core
finding:
  pass: "torch._export.passes.constant_folding:constant_fold"
  rule: crash/exception
  reach: unknown
  message: "AttributeError: '_OpNamespace' 'pt2e_quant' object has no attribute 'dequantize_affine'"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_block_weight: f32[1] requires_grad = parameter(block.weight)
    b_block_cache: f32[1] = buffer(block.cache, persistent=False)
    return p_block_weight as buffer_mutation(block.cache)
