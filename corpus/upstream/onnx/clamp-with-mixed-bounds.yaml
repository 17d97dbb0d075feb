version: 1
name: "The exporter's type promotion makes a tensor of only the integer bound of a clamp, and finds no overload for a tensor and a number."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: Cannot find a compatible OpOverload for aten.clamp with the provided arguments. Tried overloads: Overload name default:"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,4,1,3] = input
    clip = aten.clip.default(x, 0.0, 0)
    return clip
  examples:
    x: f32[1,4,1,3]
