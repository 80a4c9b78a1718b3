"""Every CP-SAT formulation. No other folder imports ortools."""
