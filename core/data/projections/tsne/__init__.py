"""t-SNE: a flat map on which similar rows lie together."""
