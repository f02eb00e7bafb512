"""Writing the labeled table and the Python script."""
