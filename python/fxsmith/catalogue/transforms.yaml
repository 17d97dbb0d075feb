# The passes that ExecuTorch's backends share. Each is public, so it is given any edge program.
version: 1
passes:
  executorch.backends.transforms.*: {flows: [xnnpack, tosa-fp]}
  executorch.backends.transforms.addmm_mm_to_linear:AddmmToLinearTransform: {dialect: edge}
  executorch.backends.transforms.canonicalize_view_copy_permute_pass:CanonicalizeViewCopyPermutePass:
    dialect: edge
  executorch.backends.transforms.collapse_view_copy:CollapseViewCopyPass: {dialect: edge}
  executorch.backends.transforms.convert_conv1d_to_conv2d_pass:ConvertConv1dToConv2dPass:
    dialect: edge
    # PyTorch chooses a convolution's strides anew at the other rank.
    changes: {dim_order: keeps_channels_last}
  executorch.backends.transforms.convert_dtype_pass:ConvertDtypePass:
    dialect: edge
    arguments:
      src_dtype: fxsmith.backends.transforms:wide_integers
      dst_dtype: fxsmith.backends.transforms:narrow_integers
    # Changing dtypes is its purpose, and loses values that the new one cannot hold. Where an
    # operator has no dtype argument it changes the metadata alone, for the backend's kernel.
    changes: {dtypes: true, values: true, rules: [meta/dtype]}
  executorch.backends.transforms.decompose_channels_last_pass:DecomposeChannelsLastPass:
    dialect: edge
    # Only this pass makes the operators that it takes apart.
    earlier:
      - executorch.backends.transforms.replace_ops_with_channels_last_variants:ReplaceOpsWithChannelsLastVariants
  executorch.backends.transforms.decompose_sdpa:DecomposeScaledDotProductAttention:
    dialect: aten
    # It applies PyTorch's decomposition, which has strides of its own.
    changes: {dim_order: keeps_channels_last}
  executorch.backends.transforms.enforce_contiguous_dim_order:EnforceContiguousDimOrder:
    dialect: edge
    # ExecuTorch's kernels take only contiguous and channels-last tensors.
    refusals: ["AssertionError: Failed to map a given dim_order"]
  executorch.backends.transforms.fuse_batch_norm_with_conv:FuseBatchNormWithConvPass: {dialect: edge}
  executorch.backends.transforms.fuse_cascaded_transpose_or_permute_ops:FuseCascadedTransposeOrPermuteOps:
    dialect: edge
  executorch.backends.transforms.fuse_cascaded_view_ops:FuseCascadedViewOps: {dialect: edge}
  executorch.backends.transforms.fuse_duplicate_users_pass:FuseDuplicateUsersPass: {dialect: edge}
  executorch.backends.transforms.fuse_identical_input_transforms_pass:FuseIdenticalInputTransformsPass:
    dialect: edge
  executorch.backends.transforms.fuse_transpose_or_permute_op_pairs_pass:FuseTransposeOrPermuteOpPairsPass:
    dialect: edge
  executorch.backends.transforms.fuse_view_copy:FuseViewCopyTransform: {dialect: edge}
  executorch.backends.transforms.mean_to_sum_div:MeanToSumDiv: {dialect: edge}
  executorch.backends.transforms.postpone_permute_below_squeeze_view:PostponePermuteOpBelowSqueezeOrUnsqueezeLikeView:
    dialect: edge
  executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteDownPass:
    dialect: edge
  executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteUpPass:
    dialect: edge
  executorch.backends.transforms.rank_0_to_rank_1:Rank0ToRank1Pass:
    dialect: edge
    # It gives 0-d inputs another shape, in their metadata alone.
    changes: {interface: true, rules: [meta, state/type, op/invalid-arguments]}
  executorch.backends.transforms.remove_clone_ops:RemoveCloneOpsTransform: {dialect: edge}
  executorch.backends.transforms.remove_getitem_op:RemoveGetItemPass:
    dialect: edge
    # It says that it does not support reading the indices.
    refusals:
      - "AssertionError: Invalid number of users"
      - "AssertionError: Expected second argument of getitem node"
  executorch.backends.transforms.remove_permutes_around_elementwise_ops:RemovePermutesAroundElementwiseOps:
    dialect: edge
  executorch.backends.transforms.replace_channels_last_input_clones:ReplaceChannelsLastInputClones:
    dialect: edge
  executorch.backends.transforms.replace_nop_transpose_or_permute_with_view:ReplaceNopTransposeOrPermuteWithViewPass:
    dialect: edge
  executorch.backends.transforms.replace_ops_with_channels_last_variants:ReplaceOpsWithChannelsLastVariants:
    dialect: edge
  executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass:
    dialect: [edge, aten]
  executorch.backends.transforms.replace_squeeze_unsqueeze_with_view:ReplaceSqueezeAndUnsqueezeWithViewPass:
    dialect: edge
  executorch.backends.transforms.view_copy_to_squeeze_unsqueeze:ViewCopyToSqueezeUnsqueezePass:
    dialect: edge
