"""The coded messages of hierarchical clustering."""

TEMPLATES = {
    "merging": "Merging the clusters",
    "tree_of_representatives": (
        "There are more than {limit:,} distinct rows, so the tree is built on {count:,} "
        "representatives. Every other row goes with the nearest of them."
    ),
    "cut_at_tie": (
        "The next merge has the same height as the last one, so other clusters would fit "
        "k = {k:,} equally well."
    ),
}
