version: 1
name: "The converter expects two operands of repeat_interleave.Tensor, which has one."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- aten.repeat_interleave.Tensor with a message: Exception happened during conversion of operation out/aten.repeat_interleave.Tensor with schema aten::repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i64[2] = input
    out = aten.repeat_interleave.Tensor(x, output_size=3)
    return out
  examples:
    x: i64[2](1, 2)
