"""The coded messages of k-medoids."""

TEMPLATES = {
    "gower_used": "The Gower distance compares the table's own cells, each column by its range.",
    "gower_gaps": (
        "It skips missing cells and uses no filled value. Only complete rows can be medoids."
    ),
    "medoids_incomplete": (
        "It skips missing cells and uses no filled value. Too few rows are complete, so a medoid "
        "may lack {count:,} {count:cell|cells}."
    ),
    "medoids_sampled": (
        "Above {limit:,} rows, the medoids are sought in samples, so not every swap is tried. "
        "The cost counts all rows."
    ),
    "swapping": "Trying swaps",
}
