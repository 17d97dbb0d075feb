version: 1
name: "ConvertToClampPass gives relu the float bound 0.0, which promotes an integer result to float32."
passes: [tosa-int]
finding:
  pass: "executorch.backends.arm._passes.convert_to_clamp_pass:ConvertToClampPass"
  rule: crash/exception
  reach: fails
  message: "ValueError: TOSA-1.0+INT doesn't support tensor TosaArg(name='aten_clamp_default', dtype=FP32, shape=(1,))"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i32[1] = input
    relu = aten.relu.default(x)
    return relu
  examples:
    x: i32[1]
