version: 1
name: "FuseBatchNorm2dPass reads a batch norm's statistics as stored tensors, and raises where they are inputs."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.fuse_batch_norm2d_pass:FuseBatchNorm2dPass"
  rule: crash/exception
  reach: fails
  message: "TypeError: new(): data must be a sequence (got NoneType)"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,2,2] = input
    m: f32[2] = input
    v: f32[2] = input
    out = aten.batch_norm.default(x, None, None, m, v, False, 0.1, 1e-05, False)
    return out
  examples:
    v: f32[2](1, 2)
