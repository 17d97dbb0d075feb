version: 1
name: "A batch norm becomes its first result alone, so reading its statistics raises."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- <built-in function getitem> with a message: Exception happened during conversion of operation out/<built-in function getitem> with schema NONE"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    r = aten._native_batch_norm_legit.no_stats(x, None, None, True, 0.1, 0.1)
    out = getitem(r, 1)
    return out
