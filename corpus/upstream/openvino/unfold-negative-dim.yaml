version: 1
name: "unfold along a negative dimension builds a permutation of the wrong length."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- aten.unfold.default with a message: Exception happened during conversion of operation out/aten.unfold.default with schema aten::unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,3] = input
    out = aten.unfold.default(x, -1, 2, 1)
    return out
