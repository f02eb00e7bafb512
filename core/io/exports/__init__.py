"""Export a result as a labeled table (CSV or xlsx) or as a Python script."""
