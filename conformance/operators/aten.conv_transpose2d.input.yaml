version: 1
name: aten.conv_transpose2d.input 1
system: operators
tags: [operators]
program:
  graph: |
    p_bias: f32[3,4,1,1] requires_grad = parameter(bias)
    x: f32[2,3,2,2] = input
    conv_transpose2d = aten.conv_transpose2d.input(x, p_bias, None, [1, 1], [0, 0], [0, 0], 1, [1, 1])
    return conv_transpose2d
  state:
    bias: f32[3,4,1,1] requires_grad(-0.4375, -0.9375, -0.6875, -1.5, 0.625, -0.625, -0.9375, 1.5625, 1.4375, -0.625, -1.125, -1.5)
  examples:
    x: f32[2,3,2,2](-1.625, 0.875, -0.5, -1.4375, -1.8125, -1.625, 0.6875, 0.75, -0.375, -0.5, -0.0625, -1.3125, -0.75, 0.3125, -0.5625, 1.0625, 0.5, 1.5, -0.0625, 0.5625, 1.5, -1.8125, -1.0625, -1.5)
---
version: 1
name: aten.conv_transpose2d.input 2
system: operators
tags: [operators]
program:
  graph: |
    p_weight: f32[2,2,1,3] requires_grad = parameter(weight)
    b_total: f32[4] = buffer(total)
    x: f32[3,2,4,4] = input
    conv_transpose2d = aten.conv_transpose2d.input(x, p_weight, b_total, [1, 2], [0, 1], [0, 1], 2, [2, 2])
    return conv_transpose2d
  state:
    weight: f32[2,2,1,3] requires_grad(-0.5625, 0.9375, -0.0625, -1.8125, 1.625, -0.1875, 1.0625, 0.5, -1.375, 0.5625, -1.9375, 1.625)
    total: f32[4](0.78, 1.306, 0.535, -1.982)
  examples:
    x: 'f32[3,2,4,4](base64 "sp3/PwrXo7y+n5o/5/sJvz0KV791k8i/PQrnP3npZr/2KLy/PzUeP99PrT89Chc/UI13P7TIxr/Jdr6+XI+CviPbuT7HS+e/aJHdPz81Hj+Nl24+7FE4vV66ab+6SZw/TDdJv9NNkj9OYrA/uB4Fvx1a9D/4U9O/3SS2v8l2vr8ZBJa/H4X7PzeJob/l0CI+iUGgvka2M79YOdQ/BoGVP/LS/T8IrJy/wcrxP+58Pz/ByvE/rByav7gelb+wcsg/EoPAvzeJQT8bL50+/KmhP/yp4T+R7cy/HVoEPx1a5L4K17M/XI9CvpMYlL/Xo4C/TDf5PyUGkT/4U9O/rkfhvnNooT/+1Li/XrrJv+xRyD8GgYW/003iv/T9pL+gGu8+wcphP+OlW78dWmS/2c73Pj0K979qvLQ/K4d2vxkEhj9qvFS/arwUvwAA8L/FIBC/30+NPycxqD/8qXE916PwPy2yrb83icE/oBqfP0SLrL8K1yM+BoHlP8P1KL6mm0S+")'
---
version: 1
name: aten.conv_transpose2d.input 3
system: operators
tags: [operators]
program:
  graph: |
    b_total: f32[2,1,3,2]{6,1,2,1} = buffer(total)
    b_cache: f32[1] = buffer(cache)
    x: f32[1,2,4,3] = input
    conv_transpose2d = aten.conv_transpose2d.input(x, b_total, b_cache, [2, 1], [1, 0], [1, 0], 1, [2, 1])
    return conv_transpose2d
  state:
    total: f32[2,1,3,2]{6,1,2,1}(1.125, -0.8125, 0.5, 0.875, 0.8125, 1.125, -0.6875, 0.5, 1, 1.25, -1.75, 0.875)
    cache: f32[1](-0.0625)
  examples:
    x: f32[1,2,4,3](1.04, -1.999, -0.711, 0.816, 0.144, 0.871, 1.841, 1.447, 1.097, -1.19, -1.759, 0.317, 1.461, 1.694, -0.329, 1.434, -0.261, -0.775, 0.029, -1.268, -0.227, -0.613, -0.454, -1.7)
---
version: 1
name: aten.conv_transpose2d.input 4
system: operators
tags: [operators]
program:
  graph: |
    p_weight: f32[2,1,2,3]{6,1,3,1} requires_grad = parameter(weight)
    p_bias: f32[2] requires_grad = parameter(bias)
    x: f32[2,2,3,3]{18,1,6,2} = input
    conv_transpose2d = aten.conv_transpose2d.input(x, p_weight, p_bias, [2, 2], [0, 1], [1, 1], 2, [1, 2])
    return conv_transpose2d
  state:
    weight: f32[2,1,2,3]{6,1,3,1} requires_grad(-0.125, -1.145, -0.792, 1.147, 1.139, 1.093, -1.296, 0.12, -0.752, -0.737, 0.924, -0.752)
    bias: f32[2] requires_grad(0.278, 0.721)
  examples:
    x: f32[2,2,3,3]{18,1,6,2}(-0.965, 1.097, -1.012, -0.685, 0.26, -0.083, -1.308, -1.493, -0.367, -0.393, -0.812, -0.223, -0.753, 0.442, -0.821, -1.139, 1.776, -1.073, -0.749, 1.039, 1.308, 0.945, 0.083, 0.913, 0.567, -1.399, 0.534, -0.48, 0.797, 1.076, 0.445, 0.402, 1.533, 1.868, 0.009, 1.693)
