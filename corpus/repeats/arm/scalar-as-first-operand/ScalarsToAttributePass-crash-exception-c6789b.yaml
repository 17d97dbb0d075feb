version: 1
name: executorch.backends.arm._passes.scalars_to_attribute_pass:ScalarsToAttributePass breaks crash/exception
passes: [executorch.backends.arm._passes.scalars_to_attribute_pass:ScalarsToAttributePass]
dialect: aten
finding:
  rule: crash/exception
  message: "RuntimeError: aten::add() is missing value for argument 'other'. Declaration: aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,1,2,2,2] = input
    y: f32[2,1,2,2,2] = input
    z: bool[] = input
    true_graph_1 = get_attr(true_graph_1) @ []
    false_graph_1 = get_attr(false_graph_1) @ []
    cond = higher_order.cond(z, true_graph_1, false_graph_1, (x, y))
    getitem = getitem(cond, 0)
    return getitem
  subgraphs:
    false_graph_1: |
      arg: f32[2,1,2,2,2] = input
      arg_1: f32[2,1,2,2,2] = input
      add = aten.add.Tensor(1.0, arg)
      return add
    true_graph_1: |
      arg: f32[2,1,2,2,2] = input
      arg_1: f32[2,1,2,2,2] = input
      leaky_relu = aten.leaky_relu.default(arg, 1)
      add = aten.add.Tensor(leaky_relu, 1)
      return add
  examples:
    x: f32[2,1,2,2,2]
    y: f32[2,1,2,2,2]
    z: bool[]
