"""Judging a clustering, and choosing k."""
