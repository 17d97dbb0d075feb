name: the builder derives metadata and the signature
system: lifting
calls: |
  x = builder.input("x", f32[2,3])
  b = builder.buffer("mask", f32[3](1), persistent=False)
  w = builder.parameter("fc.weight", f64[3](2))
  y = builder.call("aten.mul.Tensor", [x, w])
  z = builder.call("aten.add.Tensor", [y, b], {"alpha": 2})
  builder.output(z)
  builder.finish()
  val(z) -> f64[2,3]
expect:
  inputs: [parameter p_fc_weight target=fc.weight, buffer b_mask persistent=False, user x]
  outputs: [add]
  state_dict: {fc.weight: "f64[3](2)"}
  constants: {mask: "f32[3](1)"}
---
name: the builder's module path reaches the name of a lifted constant
system: lifting
calls: |
  x = builder.input("x", f32[2])
  c = builder.constant("table", f32[2](1, 2), module="foo")
  y = builder.call("aten.add.Tensor", [x, c], module="foo.bar")
  builder.output(y)
  builder.finish()
passes: [lift-constants]
expect:
  inputs: [constant lifted_tensor_0 target=foo.lifted_tensor_0, user x]
  graph: |
    c = constant
    x = input
    y = aten.add.Tensor(x, c) @ foo.bar
    return y
---
name: the builder refuses a call whose arguments do not fit
system: lifting
calls: |
  x = builder.input("x", f32[2,3])
  builder.call("aten.mm.default", [x, x]) raises error
  builder.output(x)
  builder.finish()
expect:
  no_nodes: [call_function]
