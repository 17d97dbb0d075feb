version: 1
name: fxsmith.upstream:decompose breaks crash/exception
passes: [fxsmith.upstream:decompose]
dialect: aten
finding:
  rule: crash/exception
  reach: fails
  message: "SpecViolationError: User output tanh is not in the correct order or is not found in the exported program's user_output list: ('arg_0',)."
  seed: 11
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_cache: f32[1] = buffer(cache)
    b_cache_3: f32[1] = buffer(cache_3)
    x: f32[1] = input
    tanh_ = aten.tanh_.default(b_cache)
    copy_ = aten.copy_.default(b_cache_3, tanh_)
    return x
  state:
    cache: f32[1](-1.5625)
    cache_3: f32[1](-1.616)
  examples:
    x: f32[1](1.875)
