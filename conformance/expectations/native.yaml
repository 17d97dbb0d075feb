version: 1
# Cases that fxsmith itself is known to fail. See docs/conformance.md.
differences: []
