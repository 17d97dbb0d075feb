# executorch.backends.arm._passes. ArmPassManager has two pipelines. The one for annotation gets
# whole aten programs before quantisation; the backend's gets the edge partitions that
# TOSAPartitioner made. A pass of both lists both dialects.
version: 1
built_on:
  executorch.backends.arm:
    context: fxsmith.backends.arm:tosa_context
    adapter: fxsmith.backends.arm:as_arms_manager
    arguments:
      compile_spec: fxsmith.backends.arm:compile_spec
      graph_module: fxsmith.backends.arm:graph_module
      neg_inf: "-256.0"
      pos_inf: "255.0"
      tosa_spec: fxsmith.backends.arm:tosa_spec
      use_exir_clone: fxsmith.backends.arm:is_edge
    requires:
      partitioner: fxsmith.backends.arm:nodes_within_limits
      checks: [fxsmith.backends.arm:unlike_a_partition]
    # TOSA has no strides: the backend settles the layout at a partition's border.
    changes: {dim_order: free}
passes:
  fxsmith.backends.arm.*: {adapter: none}
  executorch.backends.arm.*:
    flows: [tosa-fp, tosa-int]
    requires:
      partitioner: fxsmith.backends.arm:supported_nodes
    # Arm says in so many words what it does not lower.
    refusals: [NotImplementedError, "Exception: not supported", "Exception: nsupported"]

  # In both pipelines.
  executorch.backends.arm._passes.accumulate_index_put_pass:AccumulateIndexPutPass: {dialect: [aten, edge]}
  executorch.backends.arm._passes.convert_minmax_pass:ConvertMinMaxPass: {dialect: [aten, edge]}
  executorch.backends.arm._passes.decompose_adaptive_avg_pool2d_pass:DecomposeAdaptiveAvgPool2dPass: {dialect: [edge, aten]}
  executorch.backends.arm._passes.decompose_add_sub_alpha_pass:DecomposeAddSubAlphaPass: {dialect: [aten, edge]}
  executorch.backends.arm._passes.decompose_addmm_pass:DecomposeAddmmPass: {dialect: [aten, edge]}
  executorch.backends.arm._passes.decompose_avg_pool2d_pass:DecomposeAvgPool2dPass: {dialect: [edge, aten]}
  executorch.backends.arm._passes.decompose_batch_norm_no_stats:DecomposeBatchNormNoStatsPass: {dialect: aten}
  executorch.backends.arm._passes.decompose_div_pass:DecomposeDivPass:
    # Before annotation it follows ScalarsToAttributePass, whose result is no lifted program.
    dialect: edge
  executorch.backends.arm._passes.decompose_div_tensor_mode:DecomposeDivTensorModePass: {dialect: [aten, edge]}
  executorch.backends.arm._passes.decompose_embedding_pass:DecomposeEmbeddingPass: {dialect: [aten, edge]}
  executorch.backends.arm._passes.decompose_glu_pass:DecomposeGluPass: {dialect: aten}
  executorch.backends.arm._passes.decompose_groupnorm_pass:DecomposeGroupNormPass: {dialect: [aten, edge]}
  executorch.backends.arm._passes.decompose_layernorm_pass:DecomposeLayerNormPass: {dialect: [aten, edge]}
  executorch.backends.arm._passes.decompose_leaky_relu_pass:DecomposeLeakyReLUPass:
    # The quantiser always takes it out of the annotation pipeline.
    dialect: edge
  executorch.backends.arm._passes.decompose_masked_fill_pass:DecomposeMaskedFillPass: {dialect: aten}
  executorch.backends.arm._passes.decompose_meandim_pass:DecomposeMeanDimPass:
    dialect: [edge, aten]
    # It quantises each step again on purpose, and Arm's quantiser gives a mean no scale by channel.
    requires:
      no_operators:
        - quantized_decomposed.dequantize_per_tensor
        - quantized_decomposed.dequantize_per_channel
  executorch.backends.arm._passes.decompose_remainder_pass:DecomposeRemainderPass: {dialect: [edge, aten]}
  executorch.backends.arm._passes.decompose_sign_pass:DecomposeSignPass: {dialect: [edge, aten]}
  executorch.backends.arm._passes.decompose_slice_scatter_pass:DecomposeSliceScatterPass: {dialect: [edge, aten]}
  executorch.backends.arm._passes.decompose_softmax_pass:DecomposeSoftmaxPass: {dialect: [aten, edge]}
  executorch.backends.arm._passes.decompose_var_pass:DecomposeVarPass: {dialect: [aten, edge]}

  # Before annotation.
  executorch.backends.arm._passes.decompose_cosine_similarity_pass:DecomposeCosineSimilarityPass: {dialect: aten}
  executorch.backends.arm._passes.decompose_einsum_pass:DecomposeEinsumPass: {dialect: aten}
  executorch.backends.arm._passes.decompose_floor_divide_pass:DecomposeFloorDividePass: {dialect: aten}
  executorch.backends.arm._passes.decompose_gru_pass:DecomposeGruPass: {dialect: aten}
  executorch.backends.arm._passes.decompose_index_copy_pass:DecomposeIndexCopyPass: {dialect: aten}
  executorch.backends.arm._passes.decompose_linalg_vector_norm_pass:DecomposeLinalgVectorNormPass: {dialect: aten}
  executorch.backends.arm._passes.decompose_lstm_pass:DecomposeLstmPass: {dialect: aten}
  executorch.backends.arm._passes.decompose_matmul:DecomposeMatmulPass: {dialect: aten}
  executorch.backends.arm._passes.decompose_rnn_pass:DecomposeRnnPass: {dialect: aten}
  executorch.backends.arm._passes.decompose_select_scatter_pass:DecomposeSelectScatterPass:
    dialect: aten
    # It leaves symbolic sizes in arguments, and yet the result of its whole pipeline runs.
    requires: {static_shapes: true}
  executorch.backends.arm._passes.decompose_tril_pass:DecomposeTrilPass: {dialect: aten}
  executorch.backends.arm._passes.rewrite_inplace_arithmetic_pass:RewriteInplaceArithmeticPass: {dialect: aten}
  executorch.backends.arm._passes.scalars_to_attribute_pass:ScalarsToAttributePass:
    dialect: aten
    earlier:
      - executorch.backends.arm._passes.rewrite_inplace_arithmetic_pass:RewriteInplaceArithmeticPass
    # Its pipeline has an unlifted module, where a constant is read with get_attr.
    changes: {rules: [attr/not-lifted, contract/verifier]}

  # In the backend.
  executorch.backends.arm._passes.fold_scalar_mul_into_conv_pass:FoldScalarMulIntoConvPass: &backend
    dialect: edge
    # What unlike_a_partition would refuse, and so need not be generated.
    requires: {static_shapes: true, no_mutation: true}
  executorch.backends.arm._passes.convert_expand_copy_to_repeat:ConvertExpandCopyToRepeatPass: *backend
  executorch.backends.arm._passes.convert_full_like_to_full_pass:ConvertFullLikeToFullPass: *backend
  executorch.backends.arm._passes.convert_split_to_slice:ConvertSplitToSlicePass: *backend
  executorch.backends.arm._passes.convert_to_clamp_pass:ConvertToClampPass: *backend
  executorch.backends.arm._passes.decompose_any_pass:DecomposeAnyPass: *backend
  executorch.backends.arm._passes.decompose_as_strided_copy_pass:DecomposeAsStridedCopyPass: *backend
  executorch.backends.arm._passes.decompose_asin_and_acos_pass:DecomposeAsinAndAcosPass:
    dialect: edge
    requires: &approximates
      static_shapes: true
      no_mutation: true
      checks: [fxsmith.backends.arm:magnifies_an_approximation]
    # A rational approximation, which is off by 0.23% at 0.5.
    changes: {tolerance: 0.004}
  executorch.backends.arm._passes.decompose_asinh_pass:DecomposeAsinhPass: *backend
  executorch.backends.arm._passes.decompose_atan_pass:DecomposeAtanPass:
    dialect: edge
    requires: *approximates
    # A rational approximation.
    changes: {tolerance: 0.002}
  executorch.backends.arm._passes.decompose_cumsum_pass:DecomposeCumsumPass: *backend
  executorch.backends.arm._passes.decompose_elu_pass:DecomposeEluPass: *backend
  executorch.backends.arm._passes.decompose_expm1_pass:DecomposeExpm1Pass:
    dialect: edge
    requires: *approximates
    # Four terms of the Taylor series, up to 0.35.
    changes: {tolerance: 0.0002}
  executorch.backends.arm._passes.decompose_grouped_conv_pass:DecomposeGroupedConvPass: *backend
  executorch.backends.arm._passes.decompose_int_pow_pass:DecomposeIntPowPass: *backend
  executorch.backends.arm._passes.decompose_linear_pass:DecomposeLinearPass:
    dialect: aten
    # Only the partitioner's wish keeps linear in the edge dialect.
    earlier: [fxsmith.backends.arm:lower_for_partitioner]
    requires: {any_operator: [aten.linear], dtypes: [f32, f16], static_shapes: true}
  executorch.backends.arm._passes.decompose_log1p_pass:DecomposeLog1pPass:
    dialect: edge
    requires: *approximates
    # A series near zero.
    changes: {tolerance: 0.002}
  executorch.backends.arm._passes.decompose_maxpool2d_with_dilation_pass:DecomposeMaxPool2dPass:
    dialect: edge
    requires: {static_shapes: true, no_mutation: true}
    earlier:
      - executorch.backends.arm._passes.remove_getitem_pass:RemoveGetItemPass
      - executorch.backends.arm._passes.normalize_max_pool2d_input_rank_pass:NormalizeMaxPool2dInputRankPass
  executorch.backends.arm._passes.decompose_round_pass:DecomposeRoundPass: *backend
  executorch.backends.arm._passes.decompose_select:DecomposeSelectPass: *backend
  executorch.backends.arm._passes.decompose_strided_slice_copy_pass:DecomposeStridedSliceCopyPass: *backend
  executorch.backends.arm._passes.decompose_sum_pass:DecomposeSumPass: *backend
  executorch.backends.arm._passes.decompose_tosa_unsupported_clamp_pass:DecomposeTOSAUnsupportedClampPass: *backend
  executorch.backends.arm._passes.fuse_batch_norm2d_pass:FuseBatchNorm2dPass:
    dialect: edge
    requires: {static_shapes: true, no_mutation: true}
    # It says that it does not fold into a computed weight or bias.
    refusals: ["RuntimeError: of convolution must be a placeholder"]
  executorch.backends.arm._passes.fuse_consecutive_clamps_pass:FuseConsecutiveClampsPass:
    dialect: edge
    requires: {static_shapes: true, no_mutation: true}
    earlier:
      - executorch.backends.arm._passes.convert_to_clamp_pass:ConvertToClampPass
  executorch.backends.arm._passes.fuse_constant_ops_pass:ComputeConstantOpsAOTPass: *backend
  executorch.backends.arm._passes.fuse_constant_ops_pass:FuseConstantArgsPass: *backend
  executorch.backends.arm._passes.fuse_equal_placeholders_pass:FuseEqualPlaceholdersPass: *backend
  executorch.backends.arm._passes.match_arg_dtype_pass:MatchArgDtypePass: *backend
  executorch.backends.arm._passes.match_arg_ranks_pass:MatchArgRanksPass: *backend
  executorch.backends.arm._passes.normalize_index_put_bool_index_tensor_pass:NormalizeIndexPutBoolIndexTensorPass:
    dialect: edge
    requires: {static_shapes: true, no_mutation: true}
    earlier:
      - executorch.backends.arm._passes.normalize_index_put_none_indices_pass:NormalizeIndexPutNoneIndicesPass
  executorch.backends.arm._passes.normalize_index_put_none_indices_pass:NormalizeIndexPutNoneIndicesPass: *backend
  executorch.backends.arm._passes.remove_noop_pass:RemoveNoopPass: *backend
  executorch.backends.arm._passes.size_adjust_input_pass:SizeAdjustInputPass:
    dialect: edge
    requires: {static_shapes: true, no_mutation: true}
    earlier:
      - executorch.backends.arm._passes.remove_getitem_pass:RemoveGetItemPass
      - executorch.backends.arm._passes.decompose_avg_pool2d_pass:DecomposeAvgPool2dPass
      - executorch.backends.arm._passes.normalize_max_pool2d_input_rank_pass:NormalizeMaxPool2dInputRankPass
      - executorch.backends.arm._passes.decompose_maxpool2d_with_dilation_pass:DecomposeMaxPool2dPass
  executorch.backends.arm._passes.unsqueeze_scalar_placeholders_pass:UnsqueezeScalarPlaceholdersPass:
    dialect: edge
    requires: {static_shapes: true, no_mutation: true}
    # A cast keeps its empty dim_order, which the backend never reads. And a parameter is stored as
    # a plain tensor, in a partition that is not verified again.
    changes: {rules: [op/invalid-arguments, contract/verifier]}

  # The rest is not hunted: it changes results on purpose, or emits TOSA operators.

  # TOSA has no int64.
  executorch.backends.arm._passes.cast_int64_pass.*: &narrows
    changes: {dtypes: true}
    refusals: ["RuntimeError: has value"]
  executorch.backends.arm._passes.convert_int64_const_ops_to_int32.*: *narrows
  executorch.backends.arm._passes.convert_int64_output_ops_to_int32.*: *narrows
  executorch.backends.arm._passes.insert_int32_casts_after_int64_placeholders.*: *narrows
  # A delegate's inputs and outputs take the shape that they have in memory.
  executorch.backends.arm._passes.normalize_delegate_io_layout_pass.*:
    changes: {interface: true, rules: [meta]}
  # Infinities become numbers that can be quantised, and a row that is all masked is ruled out.
  executorch.backends.arm._passes.replace_inf_and_limit_values_pass.*: {dialect: aten, changes: {values: true}}
  executorch.backends.arm._passes.remove_safe_softmax_guard_pass.*: {changes: {values: true}}
  # Quantisation moves into the metadata of calls, which PyTorch does not read.
  executorch.backends.arm._passes.fold_qdq_with_annotated_qparams_pass.*: &folds
    changes: {interface: true, rules: [meta, op, quant]}
  executorch.backends.arm._passes.fuse_quantized_activation_pass.*: *folds
  # These do nothing for other targets.
  executorch.backends.arm._passes.broadcast_args_pass.*:
    context: fxsmith.backends.arm:u55_context
    earlier:
      - executorch.backends.arm._passes.match_arg_ranks_pass:MatchArgRanksPass
  executorch.backends.arm._passes.cast_to_int32_pass.*: {context: "fxsmith.backends.arm:u55_context"}
  executorch.backends.arm._passes.decompose_permute_for_u55_pass.*: {context: "fxsmith.backends.arm:u55_context"}
  executorch.backends.arm._passes.decompose_large_stride_maxpool2d_pass.*: {context: "fxsmith.backends.arm:u55_context"}
  executorch.backends.arm._passes.cast_int_comparison_inputs_pass.*: {context: "fxsmith.backends.arm:float_context"}
  # These count on what their pipeline has done.
  executorch.backends.arm._passes.decompose_index_select_to_gather_pass.*: &after_narrowing
    earlier:
      - executorch.backends.arm._passes.cast_int64_pass:CastInt64BuffersToInt32Pass
  executorch.backends.arm._passes.decompose_index_tensor_to_gather_pass.*: *after_narrowing
  executorch.backends.arm._passes.rewrite_bool_bitwise_to_logical_pass.*:
    earlier:
      - executorch.backends.arm._passes.replace_scalar_with_tensor_pass:ReplaceScalarWithTensorByProfilePass
  executorch.backends.arm._passes.rewrite_avg_pool2d_pass.*:
    earlier:
      - executorch.backends.arm._passes.decompose_avg_pool2d_pass:DecomposeAvgPool2dPass
      - executorch.backends.arm._passes.size_adjust_input_pass:SizeAdjustInputPass
  executorch.backends.arm._passes.rewrite_conv_pass.*:
    earlier:
      - executorch.backends.arm._passes.decompose_grouped_conv_pass:DecomposeGroupedConvPass
      - executorch.backends.arm._passes.size_adjust_input_pass:SizeAdjustInputPass
  executorch.backends.arm._passes.rewrite_index_put_pass.*:
    earlier:
      - executorch.backends.arm._passes.accumulate_index_put_pass:AccumulateIndexPutPass
      - executorch.backends.arm._passes.normalize_index_put_none_indices_pass:NormalizeIndexPutNoneIndicesPass
      - executorch.backends.arm._passes.normalize_index_put_bool_index_tensor_pass:NormalizeIndexPutBoolIndexTensorPass
  executorch.backends.arm._passes.rewrite_max_pool2d_pass.*:
    earlier:
      - executorch.backends.arm._passes.remove_getitem_pass:RemoveGetItemPass
      - executorch.backends.arm._passes.normalize_max_pool2d_input_rank_pass:NormalizeMaxPool2dInputRankPass
      - executorch.backends.arm._passes.decompose_maxpool2d_with_dilation_pass:DecomposeMaxPool2dPass
      - executorch.backends.arm._passes.size_adjust_input_pass:SizeAdjustInputPass
  executorch.backends.arm._passes.rewrite_slice.*:
    earlier:
      - executorch.backends.arm._passes.decompose_strided_slice_copy_pass:DecomposeStridedSliceCopyPass
