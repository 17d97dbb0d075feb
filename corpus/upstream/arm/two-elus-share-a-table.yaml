version: 1
name: "ConvertELUParamsPass moves an ELU's parameters into metadata, which FuseDuplicateUsersPass does not read, so two different ELUs of one input become one."
tags: [common]
passes: [tosa-int]
dialect: aten
finding:
  pass: "executorch.backends.arm._passes.fuse_duplicate_users_pass:FuseDuplicateUsersPass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -0.6779249906539917 at element 5, found -0.5319103598594666; 5 of 8 elements differ
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,4] = input
    elu = aten.elu.default(x)
    elu_1 = aten.elu.default(x, 1, 1, 2)
    return elu_1, elu
  examples:
    x: f32[2,4]
