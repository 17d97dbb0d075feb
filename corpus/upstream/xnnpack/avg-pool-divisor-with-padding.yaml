version: 1
name: "The partitioner takes a padded avg_pool2d whose divisor_override is the kernel's size, and the backend divides by the elements inside the image."
passes: [xnnpack]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.421875 at element 8, found 1.6875; 8 of 9 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,1,2,2] = input
    out = aten.avg_pool2d.default(x, [2, 2], [1, 1], [1, 1], False, False, 4)
    return out
