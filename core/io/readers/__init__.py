"""Read tables from files and the clipboard."""
