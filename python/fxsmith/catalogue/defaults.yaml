# What holds for whole packages. docs/upstream.md describes the catalogue.
version: 1
built_on:
  executorch.backends:
    # A backend's passes lead out of the dialect, to the operators that it has.
    changes: {rules: [dialect]}
  torch._inductor:
    # Its passes take the graph's fake mode from a variable that the compiler sets.
    context: fxsmith.backends.pytorch:as_inductor_compiles
passes:
  torch._inductor.*: {flows: inductor}
  executorch.*:
    # Several put a call straight after an input, which ExecuTorch allows for throughout.
    changes: {rules: [graph/placeholder-order]}
