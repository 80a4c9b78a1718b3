"""Word search, Sudoku and maze."""
