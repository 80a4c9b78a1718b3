"""The rules for block patterns, and counting them."""
