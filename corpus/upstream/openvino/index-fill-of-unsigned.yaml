version: 1
name: "index_fill leaves its value in int64 beside a uint8 tensor, and raises."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- aten.index_fill.int_Scalar with a message: Exception happened during conversion of operation out/aten.index_fill.int_Scalar with schema aten::index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: u8[2] = input
    i: i64[1] = input
    out = aten.index_fill.int_Scalar(x, 0, i, 5)
    return out
  examples:
    i: i64[1](0)
