"""The pages that take the middle of the window."""
