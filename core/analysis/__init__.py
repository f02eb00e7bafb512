"""Scores and descriptions of a clustering, and the choice of k."""
