# XNNPACK's passes, which its backend runs on each partition.
version: 1
passes:
  executorch.backends.xnnpack._passes.*:
    dialect: edge
    flows: [xnnpack, xnnpack-int8]
    requires:
      partitioner: fxsmith.backends.xnnpack:supported_nodes
      # A partition holds no control flow, and mutated state reaches it as a plain input.
      no_mutation: true
      no_control_flow: true
  executorch.backends.xnnpack._passes.channels_last_tagged_reshape_pass:ChannelsLastTaggedReshapePass:
    earlier:
      - executorch.exir.passes.memory_format_ops_pass:DimOrderOpsRevertPass
      - executorch.backends.transforms.remove_getitem_op:RemoveGetItemPass
      - executorch.backends.xnnpack._passes.conv1d_unsqueeze_pass:Conv1dUnsqueezePass
    # It looks at every call, and not only at those that it names.
    requires:
      checks: [fxsmith.backends.xnnpack:is_no_partition, fxsmith.backends.xnnpack:computes_on_state]
    # Choosing layouts is its purpose.
    changes: {dim_order: free}
  executorch.backends.xnnpack._passes.conv1d_unsqueeze_pass:Conv1dUnsqueezePass: {}
  executorch.backends.xnnpack._passes.convert_to_linear:ConvertToLinearPass:
    # Exporters also run it on whole programs.
    requires: {partitioner: none, no_mutation: false, no_control_flow: false}
  executorch.backends.xnnpack._passes.decompose_batch_norm:DecomposeBatchNorm: {}
  executorch.backends.xnnpack._passes.decompose_cat:DecomposeConcatenate:
    # The quantiser gives all operands of a cat one scale and zero point.
    requires: {checks: [fxsmith.backends.xnnpack:concatenates_different_scales]}
  executorch.backends.xnnpack._passes.fuse_activation_pass:FuseActivationPass:
    # It moves the activation into the metadata of a call, from where the backend reads it.
    adapter: fxsmith.backends.xnnpack:with_fused_activations
  executorch.backends.xnnpack._passes.fuse_batch_norm:FuseBatchNormPass:
    earlier: [executorch.backends.xnnpack._passes.convert_to_linear:ConvertToLinearPass]
  executorch.backends.xnnpack._passes.insert_pad_qdq:InsertPadQDQPass:
    # The quantisation that it adds has the pad's metadata, until the next pass traces it again.
    changes: {rules: [meta/dtype]}
  executorch.backends.xnnpack._passes.remove_noop_expand_copy_pass:RemoveNoopExpandCopyPass:
    # It runs on the whole program, before partitioning.
    requires: {partitioner: none, no_mutation: false, no_control_flow: false}
  executorch.backends.xnnpack._passes.remove_redundant_copy_pass:RemoveRedundantCopyPass:
    # It reads the layouts that the last of these leaves in the metadata.
    earlier:
      - executorch.exir.passes.memory_format_ops_pass:DimOrderOpsRevertPass
      - executorch.backends.xnnpack._passes.channels_last_tagged_reshape_pass:ChannelsLastTaggedReshapePass
