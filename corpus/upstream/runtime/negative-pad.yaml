version: 1
name: "A pad that crops lowers, and the kernel then rejects the negative amount."
tags: [common]
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime, in aten::constant_pad_nd: [kernel_ops_util.cpp:620] Check failed (pad[i] >= 0): Padding values must be non-negative, but got pad[0] = -1"
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,1,3] = input
    pad = aten.pad.default(x, [-1, -1, 2, 1, 2, 1])
    return pad
  examples:
    x: f32[1,1,3]
