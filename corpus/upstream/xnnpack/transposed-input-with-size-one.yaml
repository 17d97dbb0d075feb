version: 1
name: "An input whose dimension of size 1 comes first in its dim order is given to XNNPACK with its sizes permuted, and the result does not fit."
passes: [xnnpack]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: [tensor_impl.cpp:135] Attempted to resize a static tensor. Expected shape (2, 1), but received (2, 2)."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,1]{1,2} = input
    y: f32[2,1] = input
    out = aten.mul.Tensor(y, x)
    return out
