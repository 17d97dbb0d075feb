version: 1
name: program_00000
program:
  graph: |
    c_0_table: f32[2,2] = constant(0.table)
    x: bool[2,2] = input
    type: f32[2,2] = input
    output_1: f32[2,2] = input
    x_1: bool[] = input
    y: f32[2,2] = input
    option = input(None)
    bitwise_not = aten.bitwise_not.default(x) @ Block
    bitwise_and = aten.bitwise_and.Scalar(bitwise_not, False) @ Block
    bitwise_and_1 = aten.bitwise_and.Scalar(bitwise_not, False) @ Block
    cat = aten.cat.default([bitwise_and_1, bitwise_and]) @ Block
    sum_1 = aten.sum.dim_IntList(type, []) @ Block
    gt = aten.gt.Scalar(sum_1, 0) @ Block
    true_graph = get_attr(true_graph) @ []
    false_graph = get_attr(false_graph) @ []
    cond = higher_order.cond(gt, true_graph, false_graph, (type, output_1)) @ Block
    getitem = getitem(cond, 0) @ Block
    true_graph_1 = get_attr(true_graph_1) @ []
    false_graph_1 = get_attr(false_graph_1) @ []
    cond_1 = higher_order.cond(x_1, true_graph_1, false_graph_1, (getitem,)) @ Block
    getitem_2 = getitem(cond_1, 0) @ Block
    true_graph_2 = get_attr(true_graph_2) @ []
    false_graph_2 = get_attr(false_graph_2) @ []
    cond_2 = higher_order.cond(gt, true_graph_2, false_graph_2, (getitem_2, y)) @ Block
    getitem_3 = getitem(cond_2, 0) @ Block
    add = aten.add.Tensor(output_1, c_0_table) @ 0
    return cat, getitem_3, add
  subgraphs:
    false_graph: |
      arg: f32[2,2] = input
      arg_1: f32[2,2] = input
      maximum = aten.maximum.default(arg, arg_1)
      return maximum
    false_graph_1: |
      arg: f32[2,2] = input
      mul = aten.mul.Tensor(arg, 3.0)
      clone = aten.clone.default(mul)
      relu = aten.relu.default(arg)
      return clone, relu
    false_graph_2: |
      arg: f32[2,2] = input
      arg_1: f32[2,2] = input
      clone = aten.clone.default(arg)
      return clone
    true_graph: |
      arg: f32[2,2] = input
      arg_1: f32[2,2] = input
      div = aten.div.Scalar_mode(arg, -1.5, rounding_mode="floor")
      return div
    true_graph_1: |
      arg: f32[2,2] = input
      tanh = aten.tanh.default(arg)
      relu = aten.relu.default(arg)
      return tanh, relu
    true_graph_2: |
      arg: f32[2,2] = input
      arg_1: f32[2,2] = input
      abs_1 = aten.abs.default(arg)
      return abs_1
  state:
    0.table: f32[2,2](-1.649, 0.285, 0.322, -1.046)
  examples:
    output_1: f32[2,2](-0.569, 1.143, -1.951, 1.3)
    type: f32[2,2](1.26, 0.48, -0.577, 0.826)
    x: bool[2,2](1, 1, 0, 1)
    x_1: bool[](1)
    y: f32[2,2](-1.475, 1.647, 1.799, -1.719)
