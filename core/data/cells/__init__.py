"""Reading the text of cells as numbers, dates, ids and categories."""
