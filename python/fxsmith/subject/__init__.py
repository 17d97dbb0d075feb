"""What can be learnt about a Python pass before it runs: where it is, its form, what it names."""
