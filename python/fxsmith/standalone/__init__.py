"""Functions whose source goes into a finding's script, so they use nothing else of fxsmith.

The worker calls the same functions. A test takes programs and yields what is wrong with them.
"""
