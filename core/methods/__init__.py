"""The clustering methods."""
