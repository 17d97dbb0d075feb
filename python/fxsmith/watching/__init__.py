"""The end of `fxsmith watch` that lives in the script's own process."""
