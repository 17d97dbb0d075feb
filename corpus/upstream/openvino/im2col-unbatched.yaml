version: 1
name: "im2col splits its operand's shape into four sizes, though an unbatched image has three."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: "OpConversionFailure: Check 'false' failed at src/frontends/common_translators/src/unconverted_ops_report.cpp:150: FrontEnd API failed with OpConversionFailure: Model wasn't fully converted. Failed operations detailed log: -- aten.im2col.default with a message: Exception happened during conversion of operation out/aten.im2col.default with schema aten::im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,2,2] = input
    out = aten.im2col.default(x, [2, 1], [1, 1], [0, 0], [1, 1])
    return out
