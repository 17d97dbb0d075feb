version: 1
name: "cat keeps an empty one-dimensional operand, whose rank then does not fit."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- SequenceMark with a message: This is OpenVINO internal type. Consumer: util::PtFrameworkNode out/aten.cat.default (util::SequenceMark inlined.list.default/SequenceMark[0]:f32[...], opset1::Constant Constant_13[0]:i64[]) -> (dynamic[?,?])"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    y: f32[0] = input
    out = aten.cat.default([y, x])
    return out
