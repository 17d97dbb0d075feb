version: 1
passes:
  negate_by_multiplying:
    dialect: core
    adapter: fxsmith.backends.pytorch:on_graph
    arguments: {dtype: "fxsmith.backends.transforms:wide_integers"}
    earlier: [fxsmith.upstream:deep_copy]
    requires:
      no_control_flow: true
      checks: [fxsmith.backends.pytorch:has_parameter_that_is_not_dense]
    promises: {idempotent: true}
    changes: {dim_order: keeps_channels_last}
    refusals: ["AssertionError: only static shapes"]
