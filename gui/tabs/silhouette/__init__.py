"""The silhouette of the result on show."""
