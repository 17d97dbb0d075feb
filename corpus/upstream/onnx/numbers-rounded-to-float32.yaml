version: 1
name: "The exporter makes a float32 constant of a Python float before it casts it, so a float64 call gets a rounded number."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.1 at element 0, found 0.10000000149011612; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f64[2] = input
    out = aten.clamp.default(x, 0.1)
    return out
  examples:
    x: f64[2](0.0, 1.0)
