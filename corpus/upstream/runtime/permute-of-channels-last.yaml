version: 1
name: "A permute of a channels-last tensor lowers, and the kernel then rejects the two dim orders."
tags: [common]
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: memory/kernel-dim-order
  reach: fails
  node: forward.instruction_0
  message: "instruction 0 (aten::permute_copy) fails on the runtime: expected its tensors all contiguous or all channels-last, found [0,2,3,1] for value 0 (f32[1,2,2,1]) and [0,1,2,3] for value 1 (f32[1,2,1,2])"
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,1]{4,1,2,2} = input
    permute = aten.permute.default(x, [0, 2, 3, 1])
    return permute
  examples:
    x: f32[1,2,2,1]{4,1,2,2}
