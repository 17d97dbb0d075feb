version: 1
name: "The converter reads the dims of std_mean though they are None, and raises."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- aten.std_mean.correction with a message: Exception happened during conversion of operation r/aten.std_mean.correction with schema aten::std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2] = input
    r = aten.std_mean.correction(x)
    out = getitem(r, 0)
    return out
