"""The Segments page: every segment beside every other and the whole."""
