version: 1
name: "view.dtype is taken for a reshape, with the dtype as the shape."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- aten.view.dtype with a message: Exception happened during conversion of operation out/aten.view.dtype with schema aten::view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    out = aten.view.dtype(x, i32)
    return out
