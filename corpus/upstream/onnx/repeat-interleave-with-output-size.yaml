version: 1
name: "The exporter's repeat_interleave has no parameter for output_size, and raises."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: crash/exception
  reach: fails
  message: "TypeError: aten_repeat_interleave_Tensor() got an unexpected keyword argument 'output_size'"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i64[3] = input
    repeat_interleave = aten.repeat_interleave.Tensor(x, output_size=3)
    return repeat_interleave
  examples:
    x: i64[3](2, 0, 1)
