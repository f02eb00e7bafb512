"""Readers of the formats that name their columns. Each gives a grid with `declared` set."""
