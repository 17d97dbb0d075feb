name: an exception is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y
scripted_pass:
  fault: throws
expect:
  diagnostics: [{rule: crash/exception}]
---
name: an abort is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y
scripted_pass:
  fault: aborts
expect:
  diagnostics: [{rule: crash/signal}]
---
name: a hang is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y
scripted_pass:
  fault: hangs
expect:
  diagnostics: [{rule: crash/timeout}]
---
name: a memory blow-up is reported
system: rules
program: |
  x: f32[2,3] = input
  y = aten.relu.default(x)
  return y
scripted_pass:
  fault: swells
expect:
  diagnostics: [{rule: crash/memory}]
