version: 1
name: "An avg_pool2d in ceil mode whose stride is above its kernel gets a padding that TOSA rejects."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "tosa-reference-model"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: ERROR_IF() fails AT /project/reference_model/reference_model/src/ops/tensor_ops.cpp:718 checkTensorAttributes(): (check_pool2d_attribute(attribute, this->in->getShape(), this->out->getShape(), msg))"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,1,2,2] = input
    out = aten.avg_pool2d.default(x, [1, 1], [2, 2], [0, 0], True)
    return out
