"""Reading tables from files and the clipboard."""
