name: an adapter without steps passes args on, and allows no kwargs at the end
system: adapters
calls: |
  adapt_inputs(1, [2]) -> [1, [2]]
  adapt_inputs(1, bias=2) raises error "kwargs" "bias"
---
name: steps run in order, a user's own among them
system: adapters
shared: {w: "f32[2]"}
calls: |
  input_step.merge_kwargs()
  input_step.reverse()
  input_step.lift_parameters_and_buffers([$w])
  adapt_inputs(1, 2, k=3) -> [3, 2, 1, $w]
---
name: bind turns every argument into a keyword
system: adapters
calls: |
  input_step.bind("a, b=2, c=3")
  adapt_inputs(1) raises error "kwargs"
  input_step.merge_kwargs()
  adapt_inputs(1) -> [1, 2, 3]
  adapt_inputs(c=30, a=10) -> [10, 2, 30]
  adapt_inputs() raises error "'a'"
---
name: bind refuses keyword-only arguments
system: adapters
calls: |
  input_step.bind("a, *, scale")
  input_step.merge_kwargs()
  adapt_inputs(1, scale=2) raises error "keyword-only"
---
name: merge kwargs appends their values in order
system: adapters
calls: |
  input_step.merge_kwargs()
  adapt_inputs(1, z=2, a=[3]) -> [1, 2, [3]]
---
name: lift parameters and buffers appends the same tensors each time
system: adapters
shared: {w: "f32[2]", b: "f32[1]"}
calls: |
  input_step.lift_parameters_and_buffers([$w, $b])
  adapt_inputs(1) -> [1, $w, $b]
  adapt_inputs() -> [$w, $b]
---
name: complex to real changes complex inputs only
system: adapters
shared: {t: "f32[2]"}
calls: |
  input_step.complex_to_real()
  adapt_inputs(c64[](complex(1, -2)), $t, 3) -> [f32[2](1, -2), $t, 3]
---
name: remove None drops it at the top level only
system: adapters
calls: |
  input_step.remove_none()
  adapt_inputs(None, 0, [None], False, None) -> [0, [None], False]
---
name: remove non-tensors drops numbers, bools and strings at the top level only
system: adapters
shared: {t: "f32[2]"}
calls: |
  input_step.remove_non_tensors()
  adapt_inputs(1, $t, 2.5, True, "mean", None, [1]) -> [$t, None, [1]]
---
name: <step> takes no kwargs
system: adapters
calls: |
  input_step.<step>()
  input_step.merge_kwargs()
  adapt_inputs(1, bias=None) raises error "kwargs" "bias"
table: [{step: remove_none}, {step: remove_non_tensors}]
---
name: flatten and validate gives the leaves of args and kwargs
system: adapters
shared: {t: "f32[2]"}
calls: |
  input_step.flatten_and_validate()
  adapt_inputs([1, $t], namedtuple("Point", x=2, y=None), k={"a": "s"}) -> [1, $t, 2, None, "s"]
---
name: flatten and validate holds later calls to the first
system: adapters
calls: |
  input_step.flatten_and_validate()
  adapt_inputs((1, 2), k=3) -> [1, 2, 3]
  adapt_inputs([4, 5], k=6) -> [4, 5, 6]
  adapt_inputs((1, 2), other=3) raises error '"k"' '"other"'
  adapt_inputs(1, 2, k=3) raises error
  adapt_inputs((7, 8), k=9) -> [7, 8, 9]
---
name: prepend state gives parameters, buffers, constants, args, then kwargs
system: adapters
program:
  shared: {w: "f32[1](1)", v: "f32[1](2)", b: "f32[1](3)", n: "f32[1](4)", c: "f32[1](5)"}
  graph: |
    w = parameter
    v = parameter
    n = buffer(n, persistent=False)
    b = buffer
    c = constant
    x: f32[1] = input
    y: f32[1] = input
    all = aten.cat.default([w, v, n, b, c, x, y])
    return all
  state: {w: $w, v: $v, b: $b, n: $n, c: $c}
calls: |
  input_step.prepend_state()
  adapt_inputs(6, y=7) -> [$w, $v, $n, $b, $c, 6, 7]
  call_graph(f32[1](6), y=f32[1](7)) -> [f32[7](1, 2, 4, 3, 5, 6, 7)]
---
name: with a buffer after a constant, <step> gives <order>
system: adapters
program:
  shared: {c: "f32[1](5)", b: "f32[1](3)"}
  graph: |
    c = constant
    b = buffer
    y = edge.aten.sub.Tensor(c, b)
    return y
  state: {b: $b, c: $c}
calls: |
  input_step.<step>()
  adapt_inputs() -> <inputs>
  call_graph() -> [f32[1](<result>)]
table:
  - {step: prepend_state, order: the buffer first, inputs: "[$b, $c]", result: "-2"}
  - {step: prepend_state_in_signature_order, order: the placeholders' order, inputs: "[$c, $b]", result: "2"}
---
name: a whole input adapter feeds a real call of the graph
system: adapters
program:
  graph: |
    w: f32[2] = parameter
    x: f32[2] = input
    z: f32[2] = input
    y = aten.mul.Tensor(x, w)
    r = aten.add.Tensor(y, z)
    return r
  state: {w: "f32[2](2, 3)"}
calls: |
  input_step.bind("pair, mask=None, mode='sum'")
  input_step.merge_kwargs()
  input_step.flatten_and_validate()
  input_step.remove_none()
  input_step.remove_non_tensors()
  input_step.complex_to_real()
  input_step.prepend_state()
  call_graph(pair=(f32[2](1, 10), c64[](complex(5, 7)))) -> [f32[2](7, 37)]
