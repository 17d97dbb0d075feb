version: 1
name: "UnsqueezeScalarPlaceholdersPass looks for a buffer only in state_dict, and stores a fake tensor there in place of a non-persistent one."
passes: [executorch.backends.arm._passes.unsqueeze_scalar_placeholders_pass:UnsqueezeScalarPlaceholdersPass]
dialect: edge
finding:
  pass: "executorch.backends.arm._passes.unsqueeze_scalar_placeholders_pass:UnsqueezeScalarPlaceholdersPass"
  rule: state/wrong-table
  reach: isolated
  node: b_cache
  message: expected the non-persistent buffer 'cache' in constants only, found it in state_dict
  seed: 905332691
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_cache: i16[] = buffer(cache, persistent=False)
    return b_cache
