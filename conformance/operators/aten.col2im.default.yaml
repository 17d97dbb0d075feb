version: 1
name: aten.col2im.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,9] = input
    col2im = aten.col2im.default(x, [1, 1], [1, 1], [2, 1], [1, 1], [1, 1])
    return col2im
  examples:
    x: f32[1,1,9](0.448, 0.846, -1.03, -1.362, -1.841, 0.744, -0.79, 0.066, 0.485)
---
version: 1
name: aten.col2im.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,6] = input
    col2im = aten.col2im.default(x, [2, 4], [1, 2], [1, 1], [0, 1], [1, 2])
    return col2im
  examples:
    x: f32[2,6](-0.262, -0.125, -0.573, 1.656, -1.905, 1.152, 0.583, -1.865, -0.032, 1.682, -1.985, -0.325)
---
version: 1
name: aten.col2im.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,4,20] = input
    col2im = aten.col2im.default(x, [4, 4], [2, 2], [1, 2], [1, 1], [1, 1])
    return col2im
  examples:
    x: 'f32[2,4,20](base64 "gZVDP+kmET8GgXU/1Xhpv9ejsL+yne+9FK5HPmIQuL/HSxc/XrqJv7x0Ez/sUYi/fT/Fv0SL7D6sHHo/3STWv7pJDD74U8M/c2jxPwAAwL97FO6+N4mxP6RwHT+6SYy+16OQv28SA7vP93O/4XqUPq5HIT8K1+M+9P2UPjVe+j45tEi9F9mePx1ahD+4HkW/lkOLvBSup78QWOk/8tL9PyuHlr7n+0k/CKxcvxKDgD4lBoG9PzUev/YoPL/wp5Y/5dCCP30/Vb+iRfY/WmS7PyuHhj8CK0e/EoNAvRsvrb+Nl+4/z/dzv+kmMb/ByuG+uB7Fv/hTk7+DwAq/rByaP+f7Sb/ufD8+XrqJP2Zm1j/+1Lg+0SL7P+F61D5MN0k/9P1Uv5ZDi7156Ua/GQRWvh+Fyz9CYOW716NwP3sU3j9/ajy9qvGCP4GVIz89Cle+AADAvsP1CD/fT80/309NPxKDQL9mZoY/x0s3v0a2g79/ajw9mpnZv6AaLz+DwJo/BoGVP5ZDiz49Cpe/MQhMv0Jg5Tuq8XI/XrrJP3sUzr956SY/L93EP83MLD8lBtG/MQisvOXQ0r+DwLq/kxiEv6rxEr+PwjU/fT81vphuUj9CYAW/d74fvUw3Kb+mm6S/mG4SPz0KVz6mm8S9rkfhvT81vr9U40W/GQSmvwaB5b+kcD2+xSCAP/LS/b9kO98+2c63vpHtfD49Clc+ObSIv6JFtr4zM9M/7nyPv5MY5D8pXO8/Gy/dPnnp1j/NzJw/+n4qP8/3Uz+8dMO/3SSmv1YO7T6oxis/GQR2P4PAyr2e72c/5/upPY2X3r/NzIw+tMjGv6jGy75mZiY/iUHgPg==")'
