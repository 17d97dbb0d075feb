version: 1
name: "FuseBatchNormWithConvPass does not tell fuse_conv_bn_weights that a convolution is transposed, so the wrong axis of the weight is scaled."
passes: [executorch.backends.transforms.fuse_batch_norm_with_conv:FuseBatchNormWithConvPass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.fuse_batch_norm_with_conv:FuseBatchNormWithConvPass"
  rule: result/values
  reach: isolated
  node: aten_convolution_default
  message: expected output 0 to have 2.3258848190307617 at element 2, found 1.3536187410354614; 4 of 4 elements differ
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_weight: f32[2,2,1,1] requires_grad = parameter(weight)
    b_total_28: f32[2] = buffer(total_28, persistent=False)
    b_total_29: f32[2] = buffer(total_29)
    b_total_30: f32[2] = buffer(total_30)
    c_table_27: f32[2] = constant(table_27)
    x: f32[1,2,2,1] = input
    convolution = aten.convolution.default(x, p_weight, None, [1, 1], [0, 0], [1, 1], True, [0, 0], 1)
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(convolution, c_table_27, b_total_28, b_total_29, b_total_30, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  state:
    total_30: f32[2](2, 0.5)
  examples:
    x: f32[1,2,2,1]
