version: 1
name: "logsumexp of a tensor without dimensions lowers, and the runtime aborts on dimension -1."
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: [tensor_impl.h:136] In function size(), assert failed (dim < dim_ && dim >= 0): Dimension out of range (expected to be in range of [0, -1], but got -1"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[] = input
    logsumexp = aten.logsumexp.default(x, [-1])
    return logsumexp
  examples:
    x: f32[]
