version: 1
name: aten.std.correction 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    std = aten.std.correction(x, None, correction=None)
    return std
  examples:
    x: f32[2,3,2](-1.949, 0.562, -0.038, -0.629, -1.093, 1.271, 0.465, 1.121, -1.288, -0.615, 1.895, -1.5)
---
version: 1
name: aten.std.correction 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,4,3] = input
    std = aten.std.correction(x, [0, 1, 2, -1], correction=0, keepdim=True)
    return std
  examples:
    x: 'f32[4,3,4,3](base64 "WDnEvwRWrj873+8/eemmvmDl4L+amak/c2jxP2Q7f791k4g/sHLoPqAaz7/FIDC9hxbZPtv5fj5kO8+/gZUDP42X7j64HmU/ukncvzVe+r/LocU+JzGYv3WTmL7wp+Y/+FOjv2iR7T2DwMo/LbLdP4cW+b9U4wU/YOWAP6wcWj8K1+M+mpm5P1yPwr3+1Ii/eenmv7TItj5Ei5y/pHBdP3np1j+JQQC/z/fzP7Kdzz+oxis/QmCVv0a2Ez8Urpc/JQaxP7pJTD8xCIy/8tINP7Kd7z17FC4+f2pcv6Aabz9MN4k/NV66vYPAaj+q8bK/TmIQP3npJr85tPi/9ih8PwIrp7/pJhG/fT+1v5MYBL7wp/a/1XjpvUjhmr/VeGk/rBxav8UgkD/Jdr4+c2jRvjVeuj5qvJQ/O98PPxsvzb/jpZu8f2qsP/hTY764HgU+kxhEvzMz879t55s/LbIdP8l27r/hehS/oBqvPi/dxL/VeGk/qvESv2DlkD8xCKy/UI3XvpMY1L99P/U/iUGAPx+Fu7/2KFw+oBqvvhfZ3r+wcog/RIuMv0oMAr6e75e/16OgP/ypcT5iELg/xSAQP42XLj9MNwm/MQhsP1pki78ZBKa/Aitnv4PACj/4U+O+ppskv1g5pD8xCKy8LbLtP4lBYL/P98O/EoOAvqwcWj5Ei9y/exSuvZZDy76YbsI/SOG6PpHtvD7b+b6/TDcJvqwcmr/6fuq+NV66PR+F6z9okW0+YhDYvj813r/0/cQ/")'
---
version: 1
name: aten.std.correction 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    std = aten.std.correction(x, None, correction=1, keepdim=True)
    return std
  examples:
    x: f32[3,4](1.0625, 1.125, 1.875, 0.125, -1.75, 1.1875, -0.0625, -1.75, -0.8125, 1.875, -1.375, 0)
---
version: 1
name: aten.std.correction 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    std = aten.std.correction(x, [2], correction=0.5, keepdim=True)
    return std
  examples:
    x: f32[2,3,2](-1.125, -1.5625, -1.75, -1.25, 1, -1.625, 0.3125, 1.875, 0.3125, -1, 1.375, -0.5625)
---
version: 1
name: aten.std.correction 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,2,2]{8,1,4,2} = input
    std = aten.std.correction(x, [3], correction=1)
    return std
  examples:
    x: f32[2,2,2,2]{8,1,4,2}(1.25, 0.75, -0.1875, -1, -0.0625, -1.8125, 0.8125, 0.3125, -0.25, 1.9375, 0, 1.375, -0.625, -0.0625, 1.625, -1.625)
