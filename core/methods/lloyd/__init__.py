"""Clustering methods. Each is a generator of frames."""
