"""What makes a lowering of a small program quick. A finding's script does without all of it."""
