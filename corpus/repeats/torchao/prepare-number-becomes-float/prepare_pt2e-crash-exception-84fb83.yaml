version: 1
name: torchao.quantization.pt2e.quantize_pt2e:prepare_pt2e breaks crash/exception
passes: [torchao.quantization.pt2e.quantize_pt2e:prepare_pt2e]
dialect: aten
finding:
  rule: crash/exception
  message: "UncapturedHigherOrderOpError: Expected carried_inputs and body_output to have same metadata but found:"
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[3,2] = input
    y: i64[] = input
    while_loop_cond_graph = get_attr(while_loop_cond_graph) @ []
    while_loop_body_graph = get_attr(while_loop_body_graph) @ []
    while_loop = higher_order.while_loop(while_loop_cond_graph, while_loop_body_graph, (y, x), ())
    getitem = getitem(while_loop, 1)
    return getitem
  subgraphs:
    while_loop_body_graph: |
      arg: i64[] = input
      arg_1: f32[3,2] = input
      add = aten.add.Tensor(arg, 1)
      tanh = aten.tanh.default(arg_1)
      return add, tanh
    while_loop_cond_graph: |
      arg: i64[] = input
      arg_1: f32[3,2] = input
      lt = aten.lt.Scalar(arg, 3)
      return bare(lt)
  examples:
    x: f32[3,2]
    y: i64[]
