"""The functions and results behind the public names of ``xwcp``."""
