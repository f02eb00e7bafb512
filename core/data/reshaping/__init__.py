"""Reshape a table: one row for each id, transposing, ratios and shares."""
