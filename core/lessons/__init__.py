"""Lessons: reading one from its file, preparing its steps, and checking their goals."""
