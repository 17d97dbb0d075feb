"""Writes a finding as a script that needs only PyTorch and the pass."""
