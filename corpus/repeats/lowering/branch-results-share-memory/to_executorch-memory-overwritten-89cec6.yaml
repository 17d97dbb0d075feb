version: 1
name: fxsmith.upstream:to_executorch breaks memory/overwritten
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  rule: memory/overwritten
  node: forward.outputs
  message: the caller reads value 10 (f32[]), but instruction 14 (aten::relu) has overwritten bytes [0, 4) of arena 1 with value 28 (f32[2])
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[] = input
    y: f32[2] = input
    z: f32[1,2] = input
    x_1: bool[] = input
    true_graph = get_attr(true_graph) @ []
    false_graph = get_attr(false_graph) @ []
    cond = higher_order.cond(x_1, true_graph, false_graph, (x,))
    getitem = getitem(cond, 1)
    body_graph = get_attr(body_graph) @ []
    map_impl = higher_order.map_impl(body_graph, [z], [y])
    getitem_1 = getitem(map_impl, 0)
    return getitem_1, getitem
  subgraphs:
    body_graph: |
      arg: f32[2] = input
      arg_1: f32[2] = input
      neg = aten.neg.default(arg)
      relu = aten.relu.default(neg)
      return relu
    false_graph: |
      arg: f32[] = input
      div = aten.div.Scalar_mode(arg, 2.0, rounding_mode="floor")
      sub = aten.sub.Tensor(div, div, alpha=2)
      clone = aten.clone.default(arg, memory_format=contiguous_format)
      return sub, clone
    true_graph: |
      arg: f32[] = input
      add = aten.add.Tensor(arg, 0.5, alpha=0.5)
      sub = aten.sub.Tensor(arg, 1.5)
      return add, sub
  examples:
    x: f32[]
    x_1: bool[]
    y: f32[2]
    z: f32[1,2]
