"""Spectral clustering: a graph, its eigenvectors, and labels in the space that they span."""
