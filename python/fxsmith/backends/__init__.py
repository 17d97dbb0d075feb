"""How each backend calls its passes, for the entries of the catalogue."""
