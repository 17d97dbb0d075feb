version: 1
name: "fxsmith.upstream:to_executorch breaks memory/unwritten"
tags: [silent]
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  rule: memory/unwritten
  node: forward.instruction_6
  message: instruction 6 (aten::permute_copy) reads value 6 (f32[3,4,1]), and nothing has written it to bytes [96, 144) of arena 1
  seed: 5
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[2,2,3,1] = input
    y: bool[] = input
    true_graph = get_attr(true_graph) @ []
    false_graph = get_attr(false_graph) @ []
    cond = higher_order.cond(y, true_graph, false_graph, (x,))
    getitem = getitem(cond, 0)
    view = aten.view.default(getitem, [3, 4, 1])
    permute = aten.permute.default(view, [1, 0, 2])
    return permute
  subgraphs:
    false_graph: |
      arg: f32[2,2,3,1] = input
      mul = aten.mul.Tensor(arg, arg)
      return mul
    true_graph: |
      arg: f32[2,2,3,1] = input
      neg = aten.neg.default(arg)
      return neg
  examples:
    x: f32[2,2,3,1]
    y: bool[]
