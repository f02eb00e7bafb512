"""Searching for near points, which the density methods share."""
