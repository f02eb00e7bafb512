"""Trying the methods, and choosing the one that fits the data."""
