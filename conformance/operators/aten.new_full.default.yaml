version: 1
name: aten.new_full.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4,1] = input
    y: f16[3,4,1] = input
    new_full = aten.new_full.default(x, [3, 4, 1], 0.0, pin_memory=False)
    return new_full
  examples:
    x: f32[3,4,1](1.625, 0.125, 0.4375, 1.875, 1.5625, 0.9375, -1.125, 0.9375, -0.8125, 0, -1.875, 1.875)
    y: f16[3,4,1](0.4008789, -1.7880859, -1.1699219, -0.44799805, -0.054992676, 0.98779297, 1.1240234, 1.2060547, -0.5078125, -1.0507812, -0.60498047, -1.2197266)
---
version: 1
name: aten.new_full.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    new_full = aten.new_full.default(x, [], -1.0, dtype=f32, pin_memory=False)
    return new_full
  examples:
    x: f32[3,4](1.058, 1.641, 0.962, -0.722, -0.491, 0.595, 0.922, 1.248, -1.126, 0.312, 1.924, -1.696)
---
version: 1
name: aten.new_full.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,2,2,2] = input
    new_full = aten.new_full.default(x, [3, 1], 5, dtype=i32, pin_memory=False)
    return new_full
  examples:
    x: f32[1,2,2,2](0.6875, -1.6875, 0.5625, -0.9375, 1.1875, 0.0625, 0.875, 1.125)
---
version: 1
name: aten.new_full.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,4,4,3] = input
    new_full = aten.new_full.default(x, [4], True, dtype=bool, pin_memory=False)
    return new_full
  examples:
    x: 'f32[4,4,4,3](base64 "fT+1PlK4Hr4K1yO9pptEPW8S87+kcP2/WDnUv+kmMT9qvNQ/uB4FvhkEhj/4U0M/CtejvsP1qD/l0NI/7FH4PtEiW75kO989NV5av/T9dL+JQWC/zcwMv4tsBz8Sg+C/DALrvgaBdb9zaOE/Gy99P9NNor/fTy2/exQuP4cWuT/FIKA/GQSWPtEiqz9CYEU/y6HFPxKDgD9g5VA/x0vXPzEI/L/ufF8/XrrJv9NNoj5YOTQ8fT/Fv1YOnT8dWtQ/H4X7P166KT8fhSu/mpmZP4GVgz7wp2Y/2/k+P/7UyL8Sg/A/YOXQPpHt/L/LocW+8tLNvwRWjr/6fqo/9P2Uv/YofD81Xlq/K4cWvzeJwT74UyM/y6HlP4cWeT+sHFo+JzEIv/T9VL956eY/FK7HPpHtPD9CYGW9w/VoP9NNgr8732+/w/UovvypcT9QjVc/2/nuP4lBoD9cj9I/EFg5P39qjD81Xnq/7nzPv/CnZj89Cpe+sHK4v3E9aj/y0r0/gZXDvnNo0b5Ei2y+vHSzPwIrh71vEgM/2c6Hv4GVQ7+Nl64+iUFAv4GVg74j2/m9g8CqvwaBFb7n++m+z/dTPn9qXL+q8bK/jZfOPxfZDj9iEKi/FK4nP7pJjD+PwtU/Di3SP7x0Mz+uR0G/iUGgvhfZzj8OLfK+g8AqP5hucj+kcF0/9P3UvD0K578dWqQ+bxIDvBSuh79/any/QmDlvY/Ctb+WQ2s/6SaxviGwUr+PwjU/fT81PlK43r6sHNo/sHJovrTIxj81Xjo+N4nhP+f7CT/sUcg/1Xj5P05i8L9GtsO/SgzivwaB1b9YObQ+EoOgP7gepb+amXk/+FPjvTEI3L99P1U/H4XLP42Xjj8EVo6+eem2P6AaDz8QWJk/gZUDv7TI5r8EVk6/DAKLPy/d5L9SuI4/PzWuv28Soz8K1yO/F9nOPjVe+r/FIOC/BFauv0oMIr81Xjo/CKwcP3nptr8fhes+tMh2vzMz0z8tss0/nMTQP1yPYj+DwMo+")'
---
version: 1
name: aten.new_full.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[] = input
    y: f32[3,4,3,3] = input
    new_full = aten.new_full.default(x, [3, 4, 3, 3], -2, dtype=i64, pin_memory=False)
    return new_full
  examples:
    x: f32[](-0.5625)
    y: 'f32[3,4,3,3](base64 "O9/PPhkEtr8Urgc/3SSGvgAAAL5GtlM/FK7HPjMzk78tsh0/qvHSvx1ahD/fT82+xSCQv+F6FD6F6zG/Di2yv166iT7NzNw/RrbzPtnOt7+4HsU/ke0cP9ej0L8v3WQ/qvFSvxBYuT473++/yXZ+P/T91L9qvHS+d76fPoGVgz7+1Hi/30+NPfT9lL9OYtC/tvN9Pfyp8b9OYvC/aJGtP8uhxb+BlQO/2c53vn0/VT9zaNE+RIusPtEie79I4Yq/tMh2vylc7z8j27k/QmBlPKJFtj+8dHO/Vg6NP/hTkz8X2e4/H4Xbv05icD8AAPC/46Xbvzm0yD4SgyC/aJHdv57v979iEBi/TmLAP8uh9b+uR+G9KVzPP0Jgpb8tsh2/i2znPUa2Uz8X2W4/BoHFP/YonD/ByqE9ppvUvzeJwb6q8VI+/tToP7bzXb/TTfI/003CP0SLvL9aZPu/qMZLP5zEAL+0yLa+ukkMvuf7Kb66Sey/K4eGP28Sgz30/VQ8QmAlvyUGgT2YbjI/dZM4PzeJgb9g5dA9hevxv/LSzT/D9ai/O9+PPqabRLtQjZc/")'
