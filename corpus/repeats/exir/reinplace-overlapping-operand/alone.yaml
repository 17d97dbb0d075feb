version: 1
name: executorch.exir.passes.reinplace:reinplace_pass breaks result/fails-to-run
passes: [executorch.exir.passes.reinplace:reinplace_pass]
dialect: edge
finding:
  rule: result/fails-to-run
  reach: fails
  message: "RuntimeError: unsupported operation: some elements of the input tensor and the written-to tensor refer to a single memory location. Please clone() the tensor before performing the operation."
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i64[1] = input
    y: i64[1] = input
    z: f32[1,1,1,1] = input
    x_1: f32[1,1,1,1] = input
    index_put = aten.index_put.default(x_1, [y], z)
    index_put_1 = aten.index_put.default(index_put, [None, None, None, x], index_put)
    return index_put_1
  examples:
    x: i64[1](0)
    x_1: f32[1,1,1,1]
    y: i64[1](0)
    z: f32[1,1,1,1]
