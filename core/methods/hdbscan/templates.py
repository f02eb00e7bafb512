"""The coded messages of HDBSCAN."""

TEMPLATES = {
    "cluster_size_chosen": "The minimum cluster size is {count:,}, from the number of rows.",
    "core_samples_chosen": "Density is measured over {count:,} {count:row|rows} (min. samples).",
    "core_samples_cut": "Min. samples is lowered to {count:,}, the number of rows.",
    "cluster_size_raised": "A cluster needs at least 2 rows, so the minimum size is 2.",
    "rounded_rows": (
        "Some rows are equal, so distances under {step:.3g}, the step between values, count as "
        "that step."
    ),
    "one_dense_group": "The rows form one group: no split is clearer than chance would give.",
    "never_splits": (
        "The rows form one group, which never splits into two of {count:,} or more. "
        "Leave the minimum size automatic to allow a single cluster."
    ),
    "too_many_branches": (
        "The rows fall into more than {limit:,} groups. Raise the minimum cluster size."
    ),
}
