version: 1
name: "Inductor's lowering of add.Scalar takes alpha by keyword only, and raises where the call has it by position."
passes: [inductor]
dialect: aten
finding:
  pass: "inductor"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: BackendCompilerFailed: backend='inductor' raised: TypeError: add() takes 2 positional arguments but 3 were given"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,4,3] = input
    add = aten.add.Scalar(x, 2, 0.1)
    return add
  examples:
    x: f32[1,4,3](-0.875, 0.5, -1.5, -0.8125, -0.125, -1.3125, -1.8125, -1.375, -0.5, -1.4375, 2, -0.6875)
