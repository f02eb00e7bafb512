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
    "two_reasons": "{first} {second}",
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
    "advice_likely": "k = {k} fits best, though not every boundary is sharp.",
    "advice_nested": "k = {k} is clear. The groups also gather into fewer, at k = {others}.",
    "advice_close": "It is a close call. k = {k} is better supported than k = {others}.",
    "advice_none": "No sharp boundaries divide the rows.",
    "advice_too_few": "{count} {count:point is|points are} too few to judge the number of groups.",
    "advice_beyond": "There seem to be {k} groups, but k was tried only up to {most}.",
    "advice_strays": "This method only splits off a few stray rows, at every k up to {most}.",
    "advice_shapes": (
        "The groups are not round, and this method cuts through them. "
        "{method} follows their shapes."
    ),
    "advice_missed": (
        "There seem to be {k} groups, but this method does not keep them all apart. "
        "{method} follows their shapes."
    ),
    "most_stable": "{k} segments are the most stable",
    "most_stable_beyond_two": "Beyond a split in two, {k} segments are the most stable",
    "most_stable_of_some": "Of {low} to {high} segments with none tiny, {k} are the most stable",
    "no_boundaries": "No sharp boundaries.",
    "no_groups": (
        "There may be no groups: structureless data divides about as well, "
        "so any k is only a convenient division."
    ),
    "advice_working": "{finding} {choice}, and the smallest has {share} of the rows.",
    "advice_working_or_one": (
        "{finding} {choice}, and the smallest has {share} of the rows; {first} also works."
    ),
    "advice_working_or_two": (
        "{finding} {choice}, and the smallest has {share} of the rows; "
        "{first} and {second} also work."
    ),
    "advice_unstable": (
        "{finding} {choice}, and the smallest has {share} of the rows, "
        "but even they change from sample to sample."
    ),
    "sweep_sampled": "Each k was tried on a sample of {rows:,} rows.",
    "sweep_stability_sampled": "The stability is estimated from samples of {rows:,} rows.",
    "sweep_stopped": "k stops at {k}. {reason}",
    "sweep_needs_k": (
        "{method} finds the number of clusters itself. Use “cluster”, or one of: {known}."
    ),
    # Progress
    "generating": "Making the data",
    "preparing": "Preparing the data",
    "compiling": "Getting the engine ready",
    "searching": "Searching for a lower inertia",
    "scoring": "Working out the silhouettes",
    "sweeping": "Trying k = {k}",
    "sweep_testing": "Testing k = {k} on resamples",
    "scouting": "Looking for the range of k",
    "judging": "Weighing the evidence",
    "mapping": "Mapping the starts",
    "seeding": "Choosing the starting centers",
    "trying_start": "Trying start {number} of {count}",
    "iterating": "Iteration {iteration:,}",
}
