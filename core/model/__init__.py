"""The project, edits to it, and its result."""
