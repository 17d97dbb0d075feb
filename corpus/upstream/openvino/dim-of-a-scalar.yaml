version: 1
name: "A dim of 0 or -1 is out of range for a tensor without dimensions, in logsumexp and others."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- aten.logsumexp.default with a message: Exception happened during conversion of operation out/aten.logsumexp.default with schema aten::logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[] = input
    out = aten.logsumexp.default(x, [-1])
    return out
