"""Saving, opening, recovering and exporting the work in the window."""
