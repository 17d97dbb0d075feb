version: 1
name: "log_softmax in float64 lowers, and the kernel fails a check that has no message."
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime, in aten::_log_softmax: [op_log_softmax.cpp:171] Check failed (false): "
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    log_softmax = aten.log_softmax.int(x, -1, f64)
    return log_softmax
  examples:
    x: f32[1]
