# The passes of executorch.exir, in the order in which a program meets them.
version: 1
passes:
  executorch.exir.passes.*: {flows: portable}
  # The steps of `to_edge`, which runs them on a decomposed program.
  fxsmith.upstream:to_edge: {flows: portable}
  executorch.exir.passes.remove_unused_parameters_pass:remove_unused_parameters_pass:
    dialect: core
    checks: [fxsmith.backends.exir:reads_each_parameter]
  executorch.exir.passes.replace_broken_ops_with_function_ops_pass:ReplaceBrokenOpsWithFunctionalOpsPass:
    dialect: core
    # A copy of a view is contiguous, and is no core operator.
    changes: {dim_order: free, rules: [dialect]}
    checks: [fxsmith.backends.exir:has_no_view_with_a_copy_form]
  executorch.exir.passes.scalar_to_tensor_pass:ScalarToTensorPass:
    dialect: core
    # The new tensors stay on the module until the end of `to_edge`.
    changes: {rules: [attr, contract/verifier]}
    checks: [fxsmith.backends.exir:passes_no_number_as_a_tensor]
  executorch.exir.passes.sym_to_tensor_pass:SymToTensorPass:
    dialect: core
  executorch.exir.passes.remove_noop_pass:RemoveNoopPass:
    dialect: core
    # It looks for the copying form of a slice.
    earlier:
      - executorch.exir.passes.replace_broken_ops_with_function_ops_pass:ReplaceBrokenOpsWithFunctionalOpsPass
    # Without the copy, a result has the order that the model's own slice gave it.
    changes: {dim_order: free, rules: [dialect]}
  executorch.exir.passes.prune_empty_tensors_pass:PruneEmptyTensorsPass:
    dialect: core
    # It writes the edge form of `full`, as later steps do for all operators.
    changes: {rules: [dialect, contract/verifier]}
  executorch.exir.passes.remove_noop_pass:RemoveToCopyPass:
    dialect: core
  executorch.exir.passes.fold_redundant_qdq_pass:FoldRedundantDequantizeQuantizePass:
    dialect: [core, edge]
  executorch.exir.passes.remove_mixed_type_operators:RemoveMixedTypeOperators:
    dialect: core
    # It takes every operand for a tensor.
    earlier:
      - executorch.exir.passes.scalar_to_tensor_pass:ScalarToTensorPass
      - executorch.exir.passes.sym_to_tensor_pass:SymToTensorPass
    changes: {rules: [attr, contract/verifier]}
    checks: [fxsmith.backends.exir:mixes_no_dtypes]
  executorch.exir.passes.convert_constant_dim_order_pass:convert_constant_dim_order_pass:
    dialect: core
    # It makes stored tensors contiguous, and results follow them.
    changes: {dim_order: keeps_channels_last}

  # For any program in the edge dialect.
  executorch.exir.passes.constant_prop_pass:constant_prop_pass:
    flows: "fxsmith.upstream:portable_with_folding"
    dialect: edge
  executorch.exir.passes.const_prop_pass:ConstPropPass:
    dialect: edge
    # It leaves what it folds on the module, where XNNPACK's serialiser reads it.
    changes: {rules: [attr, contract/verifier]}
  executorch.exir.passes.cse_pass:CSEPass:
    # It names aten operators beside edge ones.
    dialect: [edge, core]
  executorch.exir.passes.memory_format_ops_pass:DimOrderOpsRevertPass:
    dialect: edge
    promises:
      no_operators: [dim_order_ops._to_dim_order_copy, dim_order_ops._clone_dim_order]

  # The steps of `to_executorch`.
  executorch.exir.passes.quant_fusion_pass:QuantFusionPass:
    flows: "fxsmith.upstream:portable_with_folding"
    dialect: edge
    # Without it the new calls have no metadata.
    arguments: {_fix_node_meta_val: "True"}
    context: fxsmith.backends.exir:with_patterns_traced_once
  executorch.exir.passes.reinplace:reinplace_pass:
    flows: "fxsmith.upstream:portable_in_place"
    dialect: edge
  executorch.exir.passes.insert_write_back_for_buffers_pass:insert_write_back_for_buffers_pass:
    dialect: edge
    # It leaves the functional dialect, and the next step gives its `copy_` calls their metadata.
    changes: {rules: [meta/missing, dialect, contract/verifier]}
    checks: [fxsmith.backends.exir:writes_each_target]
  executorch.exir.passes.legalize_portable_dim_order_pass:LegalizePortableDimOrderPass:
    dialect: edge
    # Making operands contiguous is its purpose, and their results follow.
    changes: {dim_order: free}
  executorch.exir.passes.replace_edge_with_backend_pass:EdgeToBackendOpsPass:
    dialect: edge
  executorch.exir.passes.normalize_view_copy_base_pass:NormalizeViewCopyBasePass:
    dialect: edge
  executorch.exir.passes.replace_view_copy_with_view_pass:ReplaceViewCopyWithViewPass:
    dialect: edge
    # It asserts that each base is no view, and reads the base's spec.
    earlier:
      - executorch.exir.passes.spec_prop_pass:SpecPropPass
      - executorch.exir.passes.normalize_view_copy_base_pass:NormalizeViewCopyBasePass
  executorch.exir.passes:ToOutVarPass: {}
