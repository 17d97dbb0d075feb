version: 1
name: "The exporter's amax has no default for dim, and raises where the model gives none."
tags: [common]
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: crash/exception
  reach: fails
  message: "ValueError: Required parameter 'dim' is not provided. Signature: pkg.onnxscript.torch_lib::aten_amax(self: TRealOrUInt8, dim: T_dim, keepdim: INT = 0) -> (TRealOrUInt8) where TRealOrUInt8=DOUBLE | INT16 | BFLOAT16 | INT32 | FLOAT16 | UINT8 | INT64 | INT8 | FLOAT, T_dim=INT64. Args: (SymbolicTensor(name='arg_0', type=Tensor(FLOAT), shape=Shape([2, 2])),). Kwargs: {}."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    out = aten.amax.default(x)
    return out
