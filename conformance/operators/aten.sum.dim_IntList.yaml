version: 1
name: aten.sum.dim_IntList 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3,1] = input
    sum_1 = aten.sum.dim_IntList(x, None)
    return sum_1
  examples:
    x: f32[2,2,3,1](0.375, 0.75, 1.1875, 0.4375, 1.75, -0.75, 0.875, 1.1875, 0.125, -0.6875, -1.125, -1.75)
---
version: 1
name: aten.sum.dim_IntList 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,4,4] = input
    sum_1 = aten.sum.dim_IntList(x, [2, 1, 0], True, dtype=f64)
    return sum_1
  examples:
    x: 'f32[3,4,4,4](base64 "i2wnPyuHFj53vj8/aJHtPuxRuL8tst2+f2qMv8HKob0hsKI/hxYZP5HtfD7P91O+uB7lv3WTyL/6foq/JQbBvoGVY78dWqQ+2/m+PzMzkz+Nl/4/GQTGv4/CxT/4U+M9cT2KP0JgZT6YbsI/ObQoPxsv3b3jpau/RrbDvycxuL+kcB2/VOOlPw4tsr+4HoU/f2pcPxfZ7r+YbsK/9P3UPBkE1j4AAMC/SgzyPyuHhr8j23m+3SQmP0w3iT5OYpA/hxYZP9V4qT/l0KI/eelGv+Oliz8ZBMa/sp2/vyGwEr8nMci/f2o8vphuwr9vEgO7ke08v9NN8j+uR+E/mplZP2q8xD9MN/k/YOWgvwaBtb/FIFA/PzV+P7Kdb78X2b4/0SKrP4GVg74lBqG/c2iBP4GVk7/2KFw++FOTv1g5ND8bL92+L92Ev2IQWD8zMzM/XrqZP+kmsb/0/dQ+tMj2PoGVYz/P99M/TDeJP4cWWT5YOfQ+2/keP42Xbj7LoZU/SOGqP1pke797FN6/VOOFP2IQWD7y0u0/002CP6rxwj/FIHC/qMZLvrTI9r4pXI++tvPdv9v53r8K1+O/PQrXPsl2Pj9zaJE9uB6FPwaBFT/RIns/cT1KP4/C5T+YbrI/eelGvwAAAL85tOg/sHKYv4ts5z5/ary+heuRPqAanz+e75c/ukm8v57v9z+PwuU/JQZhvwrXIz9g5aC/8KdGv4cWqb9kO++/CKzMv1g5FL9cj0K/VOP1v83MTD1g5YC/8KdGP0jhuj+yna8/j8LlvyPbeb/pJjG+rBxaPxkEhj/l0CK/16Pwv2IQWD4bL928F9nOvx1apD7NzKy/uknMv6abxL0AAMC/AAAgP6rxwr8rhxa/WDn0v05ioL/6fqq/fT/Fv+f76b4OLfI/CtejO9v53j+kcJ0/kxi0P4/C1b99P7W/z/eDP6abRL0xCKw+YhCYvp7vpz0nMYg/7FH4Pzm06D9Ei+w+een2Pz81/r+wcvi/eemmPxKDsL8lBoG9")'
---
version: 1
name: aten.sum.dim_IntList 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4] = input
    sum_1 = aten.sum.dim_IntList(x, [-3, -1, 1], dtype=f32)
    return sum_1
  examples:
    x: f32[3,1,4](-0.395, -0.589, -1.989, -0.617, 0.325, -1.214, 1.712, 0.71, 1.18, -1.366, -0.659, 0.823)
---
version: 1
name: aten.sum.dim_IntList 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[4,3] = input
    sum_1 = aten.sum.dim_IntList(x, [-1], True, dtype=f64)
    return sum_1
  examples:
    x: bf16[4,3](1.375, 0.5625, 1.0625, -1.625, -0.3125, 0.5625, -0.0625, 1.375, -0.625, 0.25, 1.5625, 0.3125)
