"""Reports each pass that runs inside other code, with the program before and after."""
