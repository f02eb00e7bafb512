"""The views of DBSCAN."""
