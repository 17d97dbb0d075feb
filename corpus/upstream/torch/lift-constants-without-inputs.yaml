version: 1
name: "lift_constants_pass inserts placeholders before the graph's first node if there is no user input, and loses them once it has erased that node."
passes: [torch._export.passes.lift_constants_pass:lift_constants_pass]
dialect: aten
finding:
  pass: "torch._export.passes.lift_constants_pass:lift_constants_pass"
  rule: graph/undefined
  reach: unknown
  node: output
  message: reads 'lifted_tensor_1', and the graph has no such node
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    c_block_table_5: i8[1] = constant(block.table_5)
    c_detach: i8[1] = constant(detach)
    detach = aten.detach.default(c_block_table_5)
    return detach, c_detach
