version: 1
name: "Memory planning puts every subgraph's tensors in one shared region, although a cond's result stays there, so later control flow overwrites it."
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  pass: "fxsmith.upstream:to_executorch"
  reported: "https://github.com/pytorch/executorch/issues/21490"
  rule: memory/overwritten
  reach: unknown
  node: forward.instruction_14
  message: instruction 14 (aten::copy) reads value 6 (f32[2,2,2]), but instruction 9 (aten::mul) has overwritten bytes [0, 32) of arena 1 with value 12 (f32[2,2,2])
  seed: 4
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2,2] = input
    y: f32[2,2,2] = input
    z: bool[] = input
    x_1: bool[] = input
    y_1: f32[2,2,2] = input
    true_graph = get_attr(true_graph) @ []
    false_graph = get_attr(false_graph) @ []
    cond = higher_order.cond(z, true_graph, false_graph, (y,))
    getitem = getitem(cond, 0)
    true_graph_1 = get_attr(true_graph_1) @ []
    false_graph_1 = get_attr(false_graph_1) @ []
    cond_1 = higher_order.cond(x_1, true_graph_1, false_graph_1, (y_1, x))
    getitem_1 = getitem(cond_1, 0)
    return getitem as input_mutation(x), getitem_1
  subgraphs:
    false_graph: |
      arg: f32[2,2,2] = input
      abs_1 = aten.abs.default(arg)
      neg = aten.neg.default(abs_1)
      return neg
    false_graph_1: |
      arg: f32[2,2,2] = input
      arg_1: f32[2,2,2] = input
      relu = aten.relu.default(arg)
      return relu
    true_graph: |
      arg: f32[2,2,2] = input
      neg = aten.neg.default(arg)
      return neg
    true_graph_1: |
      arg: f32[2,2,2] = input
      arg_1: f32[2,2,2] = input
      tanh = aten.tanh.default(arg)
      mul = aten.mul.Tensor(tanh, arg)
      return mul
  examples:
    x: f32[2,2,2]
    x_1: bool[]
    y: f32[2,2,2]
    y_1: f32[2,2,2]
    z: bool[]
