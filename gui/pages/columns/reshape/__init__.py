"""Reshape on the Columns page: its menu, its offer and its dialogs."""
