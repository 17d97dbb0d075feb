version: 1
name: "An addmm whose second factor is a transposed input with one row fails to compile, on the size of its bias."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "examples/flows/openvino.py:flow"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: Exception from src/inference/src/cpp/core.cpp:117: Exception from src/inference/src/dev/plugin.cpp:54: Check 'data.size() == OC' failed at src/plugins/intel_cpu/src/dnnl_postops_composer.cpp:483: data size: 2 OC: 0"
  seed: 15
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    p_bias: f32[2] requires_grad = parameter(bias)
    x: f32[2,1] = input
    y: f32[2,1] = input
    permute = aten.permute.default(x, [1, 0])
    addmm = aten.addmm.default(p_bias, y, permute)
    return addmm
  examples:
    x: f32[2,1]
    y: f32[2,1]
