version: 1
name: "An elementwise call of one contiguous and one channels-last tensor lowers, and the kernel then rejects them."
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: memory/kernel-dim-order
  reach: fails
  node: forward.instruction_0
  message: "instruction 0 (aten::sub) fails on the runtime: expected its tensors all contiguous or all channels-last, found [0,1,2,3] for value 0 (f32[1,2,1,2]) and [0,2,3,1] for value 1 (f32[1,2,1,2]) and [0,2,1,3] for value 2 (f32[1,2,1,2])"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,2,1,2] = input
    y: f32[1,2,1,2]{4,1,4,2} = input
    out = aten.sub.Tensor(x, y)
    return out
