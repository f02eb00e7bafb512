"""Lessons: reading one from its file, setting its steps up, and noticing what has been done."""
