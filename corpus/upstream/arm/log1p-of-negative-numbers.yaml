version: 1
name: "DecomposeLog1pPass compares x and not its magnitude with 0.001, so every negative number gets the series that only holds near zero."
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.decompose_log1p_pass:DecomposeLog1pPass"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -2.063568353652954 at element 18, found -1.7962483167648315; 10 of 48 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[4,4,3,1] = input
    log1p = aten.log1p.default(x)
    return log1p
  examples:
    x: f32[4,4,3,1](1.086, 0.702, -0.549, 1.046, 0.346, -0.78, -0.381, -0.71, 0.934, 0.664, 1.071, -0.445, 1.536, 0.334, -0.851, 0.292, 1.308, 0.273, -0.873, -0.097, 1.343, -0.026, 1.554, -0.596, 1.27, 1.147, 1.344, 1.195, 0.48, 0.349, -0.649, 1.78, 1.82, -0.735, 0.251, 0.034, -0.728, 0.042, 0.504, 1.171, 0.913, -0.742, 0.991, 0.359, 1.158, 0.986, 1.526, -0.18)
