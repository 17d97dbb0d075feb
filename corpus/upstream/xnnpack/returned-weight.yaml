version: 1
name: "The partitioner tags a weight that the program also returns, and lowering then raises."
passes: [xnnpack]
dialect: aten
finding:
  pass: "xnnpack"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: constant data node (c_w) is tagged with (tag0) but has user (output) which has tag (None)"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    w: f32[1,1] = constant
    x: f32[2,1] = input
    y = aten.linear.default(x, w)
    return w, y
