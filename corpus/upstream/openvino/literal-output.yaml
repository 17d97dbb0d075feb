version: 1
name: "The converter looks a returned number up among the nodes, and raises."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: "ValueError: 0.5 is not in the graph"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2,2,1] = input
    rms_norm = aten.rms_norm.default(x, [1])
    return 0.5, rms_norm
  examples:
    x: f32[2,2,2,1](1, 0.5, 0.5, 1.5, 0.5, -0.5, -1, -2)
