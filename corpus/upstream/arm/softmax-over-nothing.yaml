version: 1
name: "DecomposeSoftmaxPass takes the maximum over the dimension even where that is empty."
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.decompose_softmax_pass:DecomposeSoftmaxPass"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: reducing over zero-size dimension for reduction operation without identity"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,0,1,1] = input
    _log_softmax = aten._log_softmax.default(x, 1, False)
    return _log_softmax
  examples:
    x: f32[1,0,1,1]
