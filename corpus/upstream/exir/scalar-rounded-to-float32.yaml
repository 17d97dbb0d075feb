version: 1
name: "ScalarToTensorPass wraps a Python float with torch.tensor and no dtype, so a float64 computation gets it rounded to float32."
passes: [executorch.exir.passes.scalar_to_tensor_pass:ScalarToTensorPass]
dialect: core
finding:
  rule: result/input-mutation
  message: "input 0 after call 1: expected 1.55 at [0], found 1.5499999970197678 (rtol 3.7e-15, atol 3.7e-16)"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f64[1] = input
    y: f64[1] = input
    add = aten.add.Tensor(y, -0.2)
    return add as input_mutation(x)
  examples:
    x: f64[1]
    y: f64[1]
