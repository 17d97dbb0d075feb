version: 1
name: "The decomposition of bucketize for a number leaves a detach_ in the graph, which is then rejected as not functional."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: crash/exception
  reach: fails
  message: "AssertionError: aot_autograd expected to have an entirely functional graph, but found %detach_ : [num_users=3] = call_function[target=torch.ops.aten.detach_.default](args = (%alias,), kwargs = {})"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[3] = input
    bucketize = aten.bucketize.Scalar(0.25, x)
    return bucketize
  examples:
    x: f32[3]
