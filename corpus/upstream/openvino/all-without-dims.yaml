version: 1
name: "The converter reads the dims of all.dims though they are None, and raises."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- aten.all.dims with a message: Exception happened during conversion of operation out/aten.all.dims with schema aten::all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2] = input
    out = aten.all.dims(x)
    return out
