"""Word lists as people type and save them."""
