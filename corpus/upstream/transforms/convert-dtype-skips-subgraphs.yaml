version: 1
name: "ConvertDtypePass narrows the operands of control flow and leaves the inputs of its subgraphs as they were."
passes: [executorch.backends.transforms.convert_dtype_pass:ConvertDtypePass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.convert_dtype_pass:ConvertDtypePass"
  rule: op/invalid-arguments
  reach: isolated
  node: while_loop
  message: "higher_order.while_loop: the subgraph's input arg must be i64, and is i32"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f16[2,2,2] = input
    y: i64[] = input
    while_loop_cond_graph = get_attr(while_loop_cond_graph) @ []
    while_loop_body_graph = get_attr(while_loop_body_graph) @ []
    while_loop = higher_order.while_loop(while_loop_cond_graph, while_loop_body_graph, (y, x), ())
    getitem = getitem(while_loop, 0)
    return getitem
  subgraphs:
    while_loop_body_graph: |
      arg: i64[] = input
      arg_1: f16[2,2,2] = input
      add = aten.add.Tensor(arg, 1)
      tanh = aten.tanh.default(arg_1)
      _to_copy = aten._to_copy.default(tanh, dtype=f16)
      return add, _to_copy
    while_loop_cond_graph: |
      arg: i64[] = input
      arg_1: f16[2,2,2] = input
      lt = aten.lt.Scalar(arg, 3)
      return bare(lt)
  examples:
    x: f16[2,2,2]
    y: i64[]
