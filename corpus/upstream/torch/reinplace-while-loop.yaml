version: 1
name: "reinplace propagates fake tensors without a shape environment, which while_loop needs."
passes: [torch.fx.passes.reinplace:reinplace]
dialect: core
finding:
  pass: "torch.fx.passes.reinplace:reinplace"
  rule: crash/exception
  reach: unknown
  message: "AttributeError: 'NoneType' object has no attribute 'ignore_fresh_unbacked_symbols'"
  seed: 2
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,2,2,2] = input
    y: i64[] = input
    while_loop_cond_graph = get_attr(while_loop_cond_graph) @ []
    while_loop_body_graph = get_attr(while_loop_body_graph) @ []
    while_loop = higher_order.while_loop(while_loop_cond_graph, while_loop_body_graph, (y, x), ())
    getitem = getitem(while_loop, 0)
    return getitem
  subgraphs:
    while_loop_body_graph: |
      arg: i64[] = input
      arg_1: f32[1,2,2,2] = input
      add = aten.add.Tensor(arg, 1)
      neg = aten.neg.default(arg_1)
      return add, neg
    while_loop_cond_graph: |
      arg: i64[] = input
      arg_1: f32[1,2,2,2] = input
      lt = aten.lt.Scalar(arg, 3)
      return bare(lt)
  examples:
    x: f32[1,2,2,2]
    y: i64[]
