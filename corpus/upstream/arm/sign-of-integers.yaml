version: 1
name: "DecomposeSignPass builds its zeros and ones with float scalars, which promotes an integer result to float32."
tags: [silent]
passes: [executorch.backends.arm._passes.decompose_sign_pass:DecomposeSignPass]
dialect: edge
finding:
  rule: result/dtype
  node: aten_where_self_2
  message: "output 0 after call 1: expected torch.int32, found torch.float32"
  seed: 2701644344
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: i32[1] = input
    sign = aten.sign.default(x)
    return sign
  examples:
    x: i32[1]
