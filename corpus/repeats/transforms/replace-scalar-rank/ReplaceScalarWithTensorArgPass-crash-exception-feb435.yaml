version: 1
name: executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass breaks crash/exception
passes: [executorch.backends.transforms.replace_scalar_with_tensor:ReplaceScalarWithTensorArgPass]
dialect: edge
finding:
  rule: crash/exception
  message: "RuntimeError: When merging two branches' output in torch.cond,  expected same dim but got 0 and 1."
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[] = input
    y: bool[] = input
    true_graph = get_attr(true_graph) @ []
    false_graph = get_attr(false_graph) @ []
    cond = higher_order.cond(y, true_graph, false_graph, (x,))
    getitem = getitem(cond, 0)
    return getitem
  subgraphs:
    false_graph: |
      arg: f32[] = input
      sub = aten.sub.Scalar(arg, 6.0)
      neg = aten.neg.default(sub)
      return neg
    true_graph: |
      arg: f32[] = input
      relu = aten.relu.default(arg)
      mul = aten.mul.Tensor(relu, arg)
      return mul
  examples:
    x: f32[]
    y: bool[]
