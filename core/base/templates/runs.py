"""What is said about runs, their scores and their progress."""

TEMPLATES = {
    # Runs
    "too_many_pins": "At most {limit} runs can be pinned. Unpin one first.",
    "center_refilled": "Center {center} lost its points and moved to the farthest row.",
    "iteration_limit": "Stopped at the limit of {limit:,} {limit:iteration|iterations}.",
    "within_tolerance": "Stopped when no center moved farther than {tol:g}.",
    "out_of_memory": "There is not enough memory for this. Use fewer rows or columns.",
    "unexpected": "Something went wrong, and your data is unchanged. {reason}",
    "empty_clusters": "{count} of the clusters {count:is|are} empty.",
    "embedded_centers": (
        "Here centers are placed in the embedding. Step on until the points fly there."
    ),
    "method_chosen": "Chosen: {options}. {reason}",
    "centers_unused": (
        "--centers cannot be used with --method {method}, which has no centers in the data's units."
    ),
    "noise": "Noise",
    "no_clusters": "Every row is noise, so there are no clusters.",
    "noise_unscored": "The scores leave out {count:,} {count:row|rows} of noise.",
    "unreached": "Not reached yet",
    "unreached_unscored": "The scores leave out {count:,} {count:row|rows} not reached yet.",
    # Scores
    "one_cluster": "It is undefined for one cluster, as there is no other to compare with.",
    "all_alone": "It is undefined when every row is a cluster of its own.",
    "no_silhouette": "There is no silhouette. {reason}",
    "stability_sampled": (
        "To save time, each resample has only {rows:,} rows, so stability may be understated."
    ),
    "silhouette_sampled": (
        "Silhouettes are estimated from about {rows:,} rows, drawn from every cluster."
    ),
    "silhouette_manhattan": "The silhouettes use the Manhattan distance.",
    "silhouette_gower": "The silhouettes use the Gower distance.",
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
    "mapping": "Mapping the starts",
    "seeding": "Choosing the starting centers",
    "trying_start": "Trying start {number} of {count}",
    "iterating": "Iteration {iteration:,}",
}
