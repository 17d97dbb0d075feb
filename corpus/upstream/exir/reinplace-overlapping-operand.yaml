version: 1
name: "reinplace_pass does not check whether the tensor that it overwrites is also another operand of the same index_put."
passes: [fxsmith.upstream:portable_in_place]
finding:
  pass: "executorch.exir.passes.reinplace:reinplace_pass"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime, in aten::index_put_: [op_index_put.cpp:168] Check failed (!accumulate): Special case in-place index_put does not support accumulate"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    b_total: i64[1] = buffer(total)
    x: f32[1,1,1,1] = input
    y: f32[1,1,1,1] = input
    z: i64[1] = input
    option = input(True)
    y_1: f32[2] = input
    index_put = aten.index_put.default(x, [b_total], y)
    index_put_1 = aten.index_put.default(index_put, [None, None, z], index_put, True)
    gelu = aten.gelu.default(index_put_1) @ block
    return gelu, index_put_1, z
  state:
    total: i64[1](0)
  examples:
    x: f32[1,1,1,1](1.0625)
    y: f32[1,1,1,1](1.25)
    y_1: f32[2](-1.0625, 0)
    z: i64[1](0)
