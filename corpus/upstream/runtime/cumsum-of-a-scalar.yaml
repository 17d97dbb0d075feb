version: 1
name: "cumsum of a tensor without dimensions lowers, and the kernel then rejects dimension 0."
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime, in aten::cumsum: [tensor_util.h:412] Check failed (dim >= -upper_bound && dim < upper_bound): Dimension 0 is out of range. Dimension should be between 0 and -1, inclusive."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[] = input
    cumsum = aten.cumsum.default(x, 0)
    return cumsum
  examples:
    x: f32[]
