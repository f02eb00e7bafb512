"""Turning columns into the clustered space: gaps, logarithms, outliers and scaling."""
