version: 1
name: "amax of booleans fails to convert."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- aten.amax.default with a message: Exception happened during conversion of operation out/aten.amax.default with schema aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: bool[2] = input
    out = aten.amax.default(x, [0])
    return out
  examples:
    x: bool[2]
