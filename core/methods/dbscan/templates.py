"""The coded messages of DBSCAN."""

TEMPLATES = {
    "eps_chosen": "The radius ε is {eps:.3g}, from the distances between rows.",
    "core_size_chosen": "A core row has at least {count:,} {count:row|rows} within ε.",
    "eps_one_group": "No radius splits the rows into clear groups.",
    "eps_all_noise": (
        "No row has {count:,} rows within ε = {eps:.3g}, so all are noise. "
        "Try a larger ε, or fewer min. samples."
    ),
    "eps_too_many_clusters": (
        "These settings give {count:,} clusters, and the limit is {limit:,}. "
        "Try a larger ε, or more min. samples."
    ),
    "start_row_unused": "Row {row:,} is not among the clustered rows, so it cannot be the start.",
    "choosing_eps": "Choosing the radius ε",
    "counting_neighbors": "Counting each row's neighbors",
    "growing_clusters": "Growing the clusters",
}
