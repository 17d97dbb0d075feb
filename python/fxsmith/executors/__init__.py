"""Each module runs a program or an artifact as a RunPlan says. The engine does the comparing."""
