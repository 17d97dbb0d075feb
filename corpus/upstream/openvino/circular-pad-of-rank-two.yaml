version: 1
name: "A circular pad takes its operand to have a batch and channels, and raises on two dimensions."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: 'OpConversionFailure: Check ''false'' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn''t fully converted. Failed operations detailed log: -- aten.pad.default with a message: Exception happened during conversion of operation out/aten.pad.default with schema aten::pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor'
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2] = input
    out = aten.pad.default(x, [0, 2], "circular")
    return out
