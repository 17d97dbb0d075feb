version: 1
name: "An antialiased bilinear resize with align_corners gives other values on ONNX Runtime."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.859375 at element 0, found 0.8958333730697632; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,1,1,4] = input
    out = aten._upsample_bilinear2d_aa.vec(x, [1, 2], True, None)
    return out
