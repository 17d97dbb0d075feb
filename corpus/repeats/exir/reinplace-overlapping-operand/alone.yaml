version: 1
name: executorch.exir.passes.reinplace:reinplace_pass breaks result/fails-to-run
passes: [executorch.exir.passes.reinplace:reinplace_pass]
dialect: edge
finding:
  rule: result/fails-to-run
  reach: wrong-result
  message: "RuntimeError: unsupported operation: some elements of the input tensor and the written-to tensor refer to a single memory location. Please clone() the tensor before performing the operation."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[4] = input
    order: i64[4] = input
    doubled = aten.mul.Tensor(x, 2)
    index_put = aten.index_put.default(doubled, [order], doubled)
    return index_put
  examples:
    order: i64[4](3, 2, 1, 0)
