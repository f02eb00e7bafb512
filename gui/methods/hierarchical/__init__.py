"""The views of hierarchical clustering: the dendrogram, and the merges on the canvas."""
