version: 1
name: executorch.exir.passes.convert_constant_dim_order_pass:convert_constant_dim_order_pass breaks meta/dim-order
passes: [executorch.exir.passes.convert_constant_dim_order_pass:convert_constant_dim_order_pass]
dialect: core
finding:
  rule: meta/dim-order
  node: expand
  message: expected i32[1,2,2,1], found i32[1,2,2,1]{2,1,2,2}
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_total: i32[2,2,1]{1,2,2} = buffer(total)
    expand = aten.expand.default(b_total, [1, -1, 2, -1])
    return expand
