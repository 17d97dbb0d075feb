# Lowering to the end. docs/memory.md says how the emitted program is judged.
version: 1
passes:
  fxsmith.upstream:to_executorch: {}
  fxsmith.upstream:xnnpack: {}
