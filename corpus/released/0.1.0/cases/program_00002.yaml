version: 1
name: program_00002
program:
  graph: |
    b_layers_0_W: f16[2,2] = buffer(layers.0.W)
    b_total: f16[2,2,2,2] = buffer(total)
    b_total_28: f16[2,2,2,2] = buffer(total_28)
    c_table: f16[2,2] = constant(table)
    c_layers_0_table: bool[] = constant(layers.0.table)
    x: f16[2,2] = input
    y: i64[] = input
    z: bool[2] = input
    x_1: f16[2,2,2,2]{8,1,4,2} = input
    ge = aten.ge.Scalar(x, 1.0)
    mm = aten.mm.default(x, c_table)
    while_loop_cond_graph = get_attr(while_loop_cond_graph) @ []
    while_loop_body_graph = get_attr(while_loop_body_graph) @ []
    while_loop = higher_order.while_loop(while_loop_cond_graph, while_loop_body_graph, (y, mm), ()) @ layers.0
    getitem = getitem(while_loop, 1) @ layers.0
    getitem_1 = getitem(while_loop, 0) @ layers.0
    index_put = aten.index_put.default(ge, [z], c_layers_0_table) @ layers.0
    true_graph = get_attr(true_graph) @ []
    false_graph = get_attr(false_graph) @ []
    cond = higher_order.cond(c_layers_0_table, true_graph, false_graph, (getitem_1,)) @ layers.0
    getitem_2 = getitem(cond, 0) @ layers.0
    pow_1 = aten.pow.Scalar(1, getitem_2) @ layers.0
    true_graph_1 = get_attr(true_graph_1) @ []
    false_graph_1 = get_attr(false_graph_1) @ []
    cond_1 = higher_order.cond(c_layers_0_table, true_graph_1, false_graph_1, (pow_1,)) @ layers.0
    getitem_3 = getitem(cond_1, 0) @ layers.0
    avg_pool2d = aten.avg_pool2d.default(x_1, [1, 1], [], [0, 0], True, False, 2) @ layers.0
    div = aten.div.Scalar(avg_pool2d, 2) @ layers.0
    copysign = aten.copysign.Tensor(b_total_28, div)
    return x as buffer_mutation(layers.0.W), div as buffer_mutation(total), copysign as buffer_mutation(total_28), getitem, index_put, None, getitem_3
  subgraphs:
    false_graph: |
      arg: i64[] = input
      maximum = aten.maximum.default(arg, arg)
      neg = aten.neg.default(maximum)
      return neg
    false_graph_1: |
      arg: i64[] = input
      relu = aten.relu.default(arg)
      bitwise_or = aten.bitwise_or.Scalar(relu, 2)
      return bitwise_or
    true_graph: |
      arg: i64[] = input
      add = aten.add.Tensor(0, arg, alpha=6)
      return add
    true_graph_1: |
      arg: i64[] = input
      div = aten.div.Scalar_mode(arg, 4, rounding_mode="floor")
      return div
    while_loop_body_graph: |
      arg: i64[] = input
      arg_1: f16[2,2] = input
      add = aten.add.Tensor(arg, 1)
      mul = aten.mul.Tensor(arg_1, 0.4)
      add_1 = aten.add.Tensor(-1.25, mul)
      return add, add_1
    while_loop_cond_graph: |
      arg: i64[] = input
      arg_1: f16[2,2] = input
      lt = aten.lt.Scalar(arg, 3)
      return bare(lt)
  state:
    layers.0.W: f16[2,2](0.35595703, 0.70410156, -0.28198242, -0.8701172)
    total: f16[2,2,2,2](-65504, 65504, -65504, 65504, -65504, 2, -65504, -65504, -65504, -65504, 65504, 65504, 65504, -65504, 2, 65504)
    total_28: f16[2,2,2,2](0.8125, -1.1875, -1.0625, 0.625, -0.4375, 1.5, -1.1875, 1.8125, -1.0625, 1.875, 1.625, -1.625, -1.1875, -1.875, 0.5625, 1.875)
    table: f16[2,2](-0.9375, 2, -0.25, 1.375)
    layers.0.table: bool[](0)
  examples:
    x: f16[2,2](-1.0625, 0.625, 0.6875, -1.1875)
    x_1: f16[2,2,2,2]{8,1,4,2}(1.5, 1.5, -2, -0.25, 0.5625, -1.9375, 1.6875, 0.875, 1, -1.625, 1.9375, -0.6875, 0.625, 1.125, 0.6875, -1.6875)
    y: i64[]
    z: bool[2](1)
