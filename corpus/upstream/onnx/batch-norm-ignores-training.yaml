version: 1
name: "The exporter's batch norm sets training to False, so a call that asks for the batch's statistics gets the running ones."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -0.999895453453064 at element 2, found 1.6249918937683105; 4 of 4 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    m: f32[2] = buffer
    x: f32[2,2] = input
    v: f32[2] = input
    out = aten.batch_norm.default(x, None, None, m, v, True, 0.1, 1e-05, False)
    return out
  examples:
    v: f32[2](1, 2)
