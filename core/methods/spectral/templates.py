"""The coded messages of spectral clustering."""

TEMPLATES = {
    "no_graph": "All rows are the same, so there is no graph to build.",
    "spectral_k": "Spectral clustering makes at most {limit} clusters.",
    "rbf_too_large": (
        "An RBF graph of {rows:,} rows would take {size:,.1f} GB, and the limit is {limit:,} rows. "
        "Use the automatic graph (--affinity auto), which has no limit."
    ),
    "graph_too_large": (
        "A graph of {count} nearest neighbors takes at most {limit:,} rows. "
        "Use the automatic graph (--affinity auto), which has no limit."
    ),
    "no_eigenvectors": "The eigenvectors of this graph did not settle. Try the automatic graph.",
    "graph_chosen": "The automatic graph links each row to its {count} nearest.",
    "kernel_chosen": "The values come in steps, so the automatic graph links all pairs of rows.",
    "gamma_chosen": "Gamma is {gamma:.3g}, from the distances between neighbors.",
    "fewer_neighbours": "There are only {count} rows, so each is linked to all.",
    "representatives": (
        "It is built on a sample of {count:,} rows, and the others follow those near them."
    ),
    "duplicates_merged": "Equal rows share a node, which leaves {count:,}.",
    "pieces_joined": "It falls into {count:,} pieces, so the nearest were joined.",
    "pieces_left": (
        "The graph falls into {count:,} pieces, more than k, so their grouping is arbitrary."
    ),
    "silhouette_misleads": (
        "Silhouette favors round clusters, so it can score a right spectral result below a wrong "
        "k-means one. Do not rank methods by it."
    ),
    "linking": "Linking the neighbors",
    "trying_graph": "Trying graph {number} of {count}",
    "solving": "Finding the eigenvectors",
}
