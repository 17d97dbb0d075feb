"""Learns what a pass looks for, by running it in a process of its own that nothing is judged in."""
