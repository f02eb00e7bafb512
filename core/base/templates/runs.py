"""What is said about runs, their scores and their progress."""

TEMPLATES = {
    # Runs
    "too_many_pins": "At most {limit} runs can be pinned. Unpin one first.",
    "center_refilled": "Center {center} lost its points and moved to the farthest row.",
    "iteration_limit": "Stopped at the limit of {limit:,} {limit:iteration|iterations}.",
    "within_tolerance": "Stopped when no center moved farther than {tol:g}.",
    "out_of_memory": "There is not enough memory for this. Use fewer rows or columns.",
    "unexpected": "Something went wrong, and your data is unchanged. {reason}",
    # Spectral clustering
    "no_graph": "All rows are the same, so there is no graph to build.",
    "spectral_k": "Spectral clustering makes at most {limit} clusters.",
    "spectral_centers": "--centers is for k-means. Spectral centers lie in the embedding.",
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
    "empty_clusters": "{count} of the clusters {count:is|are} empty.",
    "silhouette_misleads": (
        "Silhouette favors round clusters, so it can score a right spectral result below a wrong "
        "k-means one. Do not rank methods by it."
    ),
    "embedded_centers": (
        "Here centers are placed in the embedding. Step on until the points fly there."
    ),
    "rotated_centers": "Labeling by rotation has no centers to place. Choose labels by k-means.",
    # Scores
    "one_cluster": "It is undefined for one cluster, as there is no other to compare with.",
    "all_alone": "It is undefined when every row is a cluster of its own.",
    "no_silhouette": "There is no silhouette. {reason}",
    "silhouette_sampled": (
        "Silhouettes are estimated from about {rows:,} rows, drawn from every cluster."
    ),
    "range_cut": "k stops at {count:,}, the number of distinct rows.",
    "too_many_classes": (
        "Column “{column}” has more than {limit} different values, too many for classes."
    ),
    "no_known_class": "No row has a known class.",
    "advice_clear": "k = {k} is clear: the points thin out between all neighboring clusters.",
    "advice_mostly": "k = {k} is clear, though a few neighboring clusters run into each other.",
    "advice_nested": "k = {k} is clear. The groups also gather into fewer, at k = {others}.",
    "advice_close": "It is a close call. k = {k} is better supported than k = {others}.",
    "advice_none": "k-means finds no clearly separated groups.",
    "advice_working": (
        "k-means finds no clearly separated groups. To divide the rows anyway, try k = {k}, whose "
        "smallest cluster has {share:.0%} of them."
    ),
    # Progress
    "generating": "Making the data",
    "preparing": "Preparing the data",
    "compiling": "Getting the engine ready",
    "searching": "Searching for a lower inertia",
    "scoring": "Working out the silhouettes",
    "sweeping": "Trying k = {k}",
    "scouting": "Looking for the range of k",
    "judging": "Weighing the evidence",
    "linking": "Linking the neighbors",
    "trying_graph": "Trying graph {number} of {count}",
    "solving": "Finding the eigenvectors",
    "mapping": "Mapping the starts",
    "seeding": "Choosing the starting centers",
    "trying_start": "Trying start {number} of {count}",
    "iterating": "Iteration {iteration:,}",
}
