"""What the engine asks of a Python process, and how the two exchange it."""
