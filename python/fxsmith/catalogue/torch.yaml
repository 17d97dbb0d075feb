version: 1
passes:
  fxsmith.upstream:decompose: {flows: portable}
  fxsmith.upstream:save_load: {}
  fxsmith.upstream:deep_copy:
    # A parameter's copy is a clone, which is dense on purpose.
    requires: {checks: [fxsmith.backends.pytorch:has_parameter_that_is_not_dense]}
  fxsmith.upstream:unlift: {}
  fxsmith.upstream:unflatten: {}

  torch._export.passes.constant_folding:constant_fold:
    # It folds attributes, and expects mutations to be gone or to be on inputs.
    dialect: core
    adapter: fxsmith.backends.pytorch:fold_constants
  torch._export.passes.replace_view_ops_with_view_copy_ops_pass:ReplaceViewOpsWithViewCopyOpsPass:
    # It is for functional programs.
    dialect: core
    # A copy is dense where its view was not, and is not a core operator.
    changes: {dim_order: free, rules: [dialect]}
    promises: {no_views: true}
  torch._export.passes.lift_constants_pass:lift_constants_pass:
    dialect: aten
    adapter: fxsmith.backends.pytorch:with_constants_as_attributes
    arguments:
      graph_signature: fxsmith.backends.pytorch:graph_signature
      constant_attrs: fxsmith.backends.pytorch:no_named_constants
  torch._export.passes.add_runtime_assertions_for_constraints_pass:_AddRuntimeAssertionsForInlineConstraintsPass:
    dialect: core
    arguments: {range_constraints: "fxsmith.backends.pytorch:range_constraints"}
    # It leaves the metadata of new nodes to its caller.
    changes: {rules: [meta/missing, contract/verifier]}
    # It is about sizes that depend on data.
    requires: {any_operator: [aten.nonzero, aten.masked_select, aten._local_scalar_dense]}
  torch._export.passes.remove_runtime_assertions:_RemoveRuntimeAssertionsPass:
    dialect: core
    # It undoes that pass.
    earlier:
      - torch._export.passes.add_runtime_assertions_for_constraints_pass:_AddRuntimeAssertionsForInlineConstraintsPass
    requires: {any_operator: [aten.nonzero, aten.masked_select, aten._local_scalar_dense]}
  torch.export.passes:move_to_device_pass:
    dialect: [aten, core]
    arguments: {location: "'cpu'"}
    # The program is on that device already.
    round_trip: true
  torch.export._trace:_canonicalize_export_graph:
    dialect: aten
    adapter: fxsmith.backends.pytorch:without_repair
    arguments: {signature: "fxsmith.backends.pytorch:graph_signature"}

  torch.fx.graph:Graph.eliminate_dead_code:
    # Only here does the front end leave dead code.
    dialect: aten
    adapter: fxsmith.backends.pytorch:on_graph
  torch.fx.passes.dialect.common.cse_pass:CSEPass:
    # It says that it is unsafe on other than functional programs, and must be told what is random.
    dialect: core
    arguments: {banned_ops: "fxsmith.backends.pytorch:random_and_in_place_operators"}
  torch.fx.passes.reinplace:reinplace:
    dialect: core
    adapter: fxsmith.backends.pytorch:with_sample_inputs
    # It decides from the sizes of the samples.
    requires: {static_shapes: true}
    # Its result is no longer functional, and a result takes over its operand's layout. It is for
    # any FX graph, and keeps no `val`.
    changes: {dim_order: free, rules: [dialect, contract/verifier, meta/dim-order, meta/missing]}
  torch.fx.passes.runtime_assert:insert_deferred_runtime_asserts:
    dialect: aten
    arguments:
      shape_env: fxsmith.backends.pytorch:shape_environment
      name: "'exported program'"
      export: "True"
