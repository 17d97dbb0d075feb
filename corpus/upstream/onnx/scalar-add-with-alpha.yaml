version: 1
name: "The exporter's type promotion makes a tensor of the number in add.Scalar, and then finds no overload that takes alpha by position."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: Cannot find a compatible OpOverload for aten.add with the provided arguments. Tried overloads: Overload name Tensor:"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,4,3] = input
    add = aten.add.Scalar(x, 2, 0.1)
    return add
  examples:
    x: f32[1,4,3]
