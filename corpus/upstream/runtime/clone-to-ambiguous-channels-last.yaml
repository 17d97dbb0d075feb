version: 1
name: "A clone to channels-last whose strides are contiguous too gets another dim order than it asks for, which the kernel rejects."
passes: [portable]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime, in dim_order_ops::_clone_dim_order: [copy_ops_util.cpp:797] Check failed (out_dim_order[i] == dim_order_ref[i]): "
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,1,1,1] = input
    clone = aten.clone.default(x, memory_format=channels_last)
    return clone
  examples:
    x: f32[1,1,1,1]
