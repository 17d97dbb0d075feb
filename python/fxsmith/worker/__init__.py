"""The processes that serve the engine: a supervisor, the worker, and the runner of scripts."""
