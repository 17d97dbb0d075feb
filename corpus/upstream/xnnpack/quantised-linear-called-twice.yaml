version: 1
name: "A quantised linear layer with a bias that is called twice gives other values in its second call."
tags: [common]
passes: [xnnpack-int8]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/values
  reach: wrong-result
  message: expected output 1 to have 0.18763810396194458 at element 1, found -0.20014731585979462; 4 of 8 elements differ
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    p_weight: f32[2] requires_grad = parameter(weight)
    c_table: f32[2,1] = constant(table)
    x: f32[2,1,2,1] = input
    y: f32[2,1,2,1] = input
    linear = aten.linear.default(y, c_table, p_weight)
    linear_1 = aten.linear.default(x, c_table, p_weight)
    return linear, linear_1
  examples:
    x: f32[2,1,2,1]
    y: f32[2,1,2,1]
