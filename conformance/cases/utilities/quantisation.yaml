name: create_node adds a pair when asked to, and returns the dq
system: utilities
program:
  dialect: edge
  graph: |
    x: f32[2] = input
    return x
calls: |
  n = create_node("edge.aten.relu.default", [x], quantize=True, q_params=(0.5, 0, -128, 127, i8))
  target(n) -> "edge.quantized_decomposed.dequantize_per_tensor.default"
expect:
  graph: |
    x = input
    y = edge.aten.relu.default(x)
    q = edge.quantized_decomposed.quantize_per_tensor.default(y, 0.5, 0, -128, 127, i8)
    dq = edge.quantized_decomposed.dequantize_per_tensor.default(q, 0.5, 0, -128, 127, i8)
    return x
---
name: every earlier user of the anchor reads the dq
system: utilities
program:
  graph: |
    x: f32[3] = input
    anchor = edge.aten.relu.default(x)
    y = edge.aten.add.Tensor(anchor, anchor)
    z = edge.aten.neg.default(anchor)
    return y, z
  examples: {x: "f32[3](0.3, 1.1, 100)"}
calls: |
  dq = insert_q_dq_pair(anchor, (0.5, 3, 0, 15, u8))
  target(dq) -> "edge.quantized_decomposed.dequantize_per_tensor.default"
expect:
  graph: |
    x = input
    anchor = edge.aten.relu.default(x)
    q = edge.quantized_decomposed.quantize_per_tensor.default(anchor, 0.5, 3, 0, 15, u8)
    dq = edge.quantized_decomposed.dequantize_per_tensor.default(q, 0.5, 3, 0, 15, u8)
    y = edge.aten.add.Tensor(dq, dq)
    z = edge.aten.neg.default(dq)
    return y, z
  results: ["f32[3](1, 2, 12)", "f32[3](-0.5, -1, -6)"]
---
name: the q and the dq each have their own, true metadata
system: utilities
program: |
  x: f32[2] = input
  anchor = edge.aten.relu.default(x)
  y = edge.aten.neg.default(anchor)
  return y
calls: |
  dq = insert_q_dq_pair(anchor, (0.5, 0, -128, 127, i8))
  val(anchor) -> f32[2]
  val(dq) -> f32[2]
expect:
  graph: |
    x = input
    anchor: f32[2] = edge.aten.relu.default(x)
    q: i8[2] = edge.quantized_decomposed.quantize_per_tensor.default(anchor, 0.5, 0, -128, 127, i8)
    dq: f32[2] = edge.quantized_decomposed.dequantize_per_tensor.default(q, 0.5, 0, -128, 127, i8)
    y = edge.aten.neg.default(dq)
    return y
---
name: the signature follows when the anchor was an output
system: utilities
program: |
  x: f32[2] = input
  anchor = edge.aten.relu.default(x)
  return anchor
calls: |
  insert_q_dq_pair(anchor, (0.5, 0, -128, 127, i8))
expect:
  graph: |
    x = input
    anchor = edge.aten.relu.default(x)
    q = edge.quantized_decomposed.quantize_per_tensor.default(anchor, 0.5, 0, -128, 127, i8)
    dq = edge.quantized_decomposed.dequantize_per_tensor.default(q, 0.5, 0, -128, 127, i8)
    return dq
  outputs: [dq]
---
name: insert-qdq puts a pair after each weight and each result
system: utilities
program: |
  w: f32[2] = parameter
  x: f32[2] = input
  y = aten.mul.Tensor(x, w)
  return y
passes: [insert-qdq]
expect:
  nodes: {quantized_decomposed.quantize_per_tensor: 2, quantized_decomposed.dequantize_per_tensor: 2}
---
name: insert-qdq leaves integers alone
system: utilities
program: |
  x: i64[2] = input
  y = aten.add.Tensor(x, x)
  return y
passes: [insert-qdq]
expect: {changed: false}
