version: 1
name: "The decomposition of diagonal_scatter that the exporter picks writes into a view, and the functional graph is then rejected."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: crash/exception
  reach: fails
  message: "AssertionError: aot_autograd expected to have an entirely functional graph, but found %copy_to : [num_users=0] = call_function[target=torch.ops.prims.copy_to.default](args = (%diagonal, %arg1_1), kwargs = {})"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3] = input
    diagonal_scatter = aten.diagonal_scatter.default(x, y, 0, 0)
    return diagonal_scatter
  examples:
    x: f32[3,4]
    y: f32[3]
