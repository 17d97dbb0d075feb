version: 1
name: "A batch norm of a channels-last tensor lowers, and the kernel then needs a contiguous one."
tags: [common]
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: memory/kernel-dim-order
  reach: fails
  node: forward.instruction_0
  message: "instruction 0 (aten::_native_batch_norm_legit_no_training) fails on the runtime: expected a contiguous operand, found [0,2,3,1] for value 2 (f32[1,2,2,2])"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    m: f32[2] = input
    v: f32[2] = input
    x: f32[1,2,2,2]{8,1,4,2} = input
    out = aten.batch_norm.default(x, None, None, m, v, False, 0.1, 1e-05, False)
    return out
  examples:
    v: f32[2](1, 2)
