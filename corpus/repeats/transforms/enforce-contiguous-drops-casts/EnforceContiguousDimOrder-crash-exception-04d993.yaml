version: 1
name: executorch.backends.transforms.enforce_contiguous_dim_order:EnforceContiguousDimOrder breaks crash/exception
passes: [executorch.backends.transforms.enforce_contiguous_dim_order:EnforceContiguousDimOrder]
dialect: edge
finding:
  rule: crash/exception
  message: "RuntimeError: When merging two branches' output in torch.cond,  expected same dtype but got torch.float32 and torch.float64."
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: bool[] = input
    y: f32[1,3] = input
    _to_copy = aten._to_copy.default(y, dtype=f64)
    true_graph = get_attr(true_graph) @ []
    false_graph = get_attr(false_graph) @ []
    cond = higher_order.cond(x, true_graph, false_graph, (_to_copy,))
    getitem = getitem(cond, 0)
    return getitem
  subgraphs:
    false_graph: |
      arg: f64[1,3] = input
      _to_copy = aten._to_copy.default(arg, dtype=f64)
      _to_copy_1 = aten._to_copy.default(arg, dtype=f64)
      return _to_copy, _to_copy_1
    true_graph: |
      arg: f64[1,3] = input
      add = aten.add.Tensor(arg, arg)
      clone = aten.clone.default(add)
      tanh = aten.tanh.default(arg)
      return clone, tanh
  examples:
    x: bool[]
    y: f32[1,3]
