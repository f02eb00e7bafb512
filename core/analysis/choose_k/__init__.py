"""The sweep over k, and advice on it."""
