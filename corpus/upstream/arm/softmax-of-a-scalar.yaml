version: 1
name: "The softmax of a tensor without dimensions leaves an amax that no pass lowers."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "tosa-fp"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: Unknown operator <EdgeOpOverload: aten.amax.default>: schema = aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor for TOSA : TOSA-1.0+FP"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[] = input
    out = aten.softmax.int(x, -1)
    return out
