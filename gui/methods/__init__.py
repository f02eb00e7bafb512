"""The views that belong to one method."""
