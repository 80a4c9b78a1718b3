"""Pages, pictures and terminal output. No other folder imports reportlab."""
