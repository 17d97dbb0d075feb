version: 1
name: "FuseTransposeOrPermuteOpPairsPass leaves the permuted shape in the metadata of the quantise call between the two permutes."
passes: [executorch.backends.transforms.fuse_transpose_or_permute_op_pairs_pass:FuseTransposeOrPermuteOpPairsPass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.fuse_transpose_or_permute_op_pairs_pass:FuseTransposeOrPermuteOpPairsPass"
  rule: meta/shape
  reach: isolated
  node: quantized_decomposed_quantize_per_tensor_default
  message: expected i8[1,2], found i8[2,1]
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,2] = input
    permute = aten.permute.default(x, [1, -2])
    quantize_per_tensor = quantized_decomposed.quantize_per_tensor.default(permute, 0.125, 0, -128, 127, i8)
    permute_1 = aten.permute.default(quantize_per_tensor, [1, 0])
    return permute_1
  examples:
    x: f32[1,2]
