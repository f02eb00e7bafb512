"""The canvas, its layers and its tools."""
