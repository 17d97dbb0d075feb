version: 1
name: "DecomposeScaledDotProductAttention reads dimension 1 as the heads, which in a 3-d query and key are the sequence lengths."
passes: [tosa-int]
dialect: aten
finding:
  pass: "executorch.backends.transforms.decompose_sdpa:DecomposeScaledDotProductAttention"
  rule: crash/exception
  reach: fails
  message: "ValueError: SDPA head mismatch requires enable_gqa=True: Hq=1, Hk=2"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,1,2] = input
    y: f32[1,2,2] = input
    out = aten.scaled_dot_product_attention.default(x, y, y)
    return out
