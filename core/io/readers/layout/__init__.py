"""Find the table, its header and its total rows in a grid of cells."""
