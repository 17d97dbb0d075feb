version: 1
name: "constant_prop_pass looks for the first user input by name, which misses a literal one, and puts its new constant among the user inputs."
passes: [executorch.exir.passes.constant_prop_pass:constant_prop_pass]
dialect: edge
finding:
  pass: "executorch.exir.passes.constant_prop_pass:constant_prop_pass"
  rule: signature/input-order
  reach: isolated
  node: _prop_tensor_constant1
  message: expected this constant before every user input
  seed: 2
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_bias: f32[1,1] requires_grad = parameter(bias)
    c_table_12: f32[1] = constant(table_12)
    option = input(0.5)
    x: f32[1,1] = input
    permute = aten.permute.default(p_bias, [1, 0])
    addmm = aten.addmm.default(c_table_12, x, permute)
    return addmm
  examples:
    x: f32[1,1]
