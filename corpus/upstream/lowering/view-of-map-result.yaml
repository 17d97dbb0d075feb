version: 1
name: "The emitter marks a map's result as dynamic after a static view has taken it for its base, and the view's guard raises."
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  pass: "fxsmith.upstream:to_executorch"
  rule: crash/exception
  reach: fails
  message: "Exception: Guard shape_dynamism_eq_base failed.  Expected to see value True, but saw value False."
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2,3] = input
    y: f32[1] = input
    body_graph = get_attr(body_graph) @ []
    map_impl = higher_order.map_impl(body_graph, [x], [])
    getitem = getitem(map_impl, 0)
    view = aten.view.default(getitem, [-1])
    add = aten.add.Tensor(view, y)
    return add
  subgraphs:
    body_graph: |
      arg: f32[2,3] = input
      mul = aten.mul.Tensor(arg, 0)
      return mul
  examples:
    x: f32[2,2,3]
    y: f32[1]
