"""What is said about preparing and viewing the data, and about the settings."""

TEMPLATES = {
    # Preparing the data
    "no_rows": "There are no points yet. Paint some, type them in the table, or open a file.",
    "no_numeric_column": "“{name}” has no numeric column to cluster.",
    "no_columns": "No column is chosen. Choose at least one numeric column.",
    "no_default_columns": (
        "Every numeric column looks like an id. Name those to use with --columns."
    ),
    "unknown_column": "There is no column “{column}”. The columns are: {known}.",
    "repeated_column": "Column “{column}” is named twice.",
    "column_not_numeric": "Column “{column}” cannot be clustered: it {reason}.",
    "all_rows_dropped": "Every row has a missing value in the chosen columns.",
    "values_too_large": "Column “{column}” has values beyond ±1e150, too large to square.",
    "values_too_close": "Column “{column}” varies by under 1e-140, too little to square.",
    "missing_filled": "{count:,} missing {count:cell was|cells were} filled with the median.",
    "rows_dropped": "{count:,} {count:row|rows} with a missing value {count:was|were} left out.",
    "rows_empty": "{count:,} {count:row|rows} with no values {count:was|were} left out.",
    "flat_column": (
        "{count:,} constant {count:column counts|columns count} for "
        "nothing{count::|, such as} “{column}”."
    ),
    "no_pca": "All rows are the same, so there are no principal components.",
    "rows_left_out": "{count:,} {count:row is|rows are} left out of the clustering.",
    "all_rows_left_out": "Every row is left out. Put some back, or undo.",
    "missing_zeroed": "{count:,} missing {count:cell was|cells were} taken as 0.",
    "logarithms_taken": (
        "{count:,} skewed {count:column is|columns are} clustered by the logarithm: {columns}."
    ),
    "weights_lowered": (
        "{count:,} {count:column has|columns have} one value in most rows, and "
        "{count:counts|count} for less: {columns}."
    ),
    "weights_raised": (
        "{count:,} {count:column has|columns have} a small group far from the rest, and "
        "{count:is|are} scaled by the spread of the other rows: {columns}."
    ),
    "outliers_found": (
        "{count:,} {count:row is an outlier|rows are outliers}, far from all the others: "
        "{count:row|rows} {rows}. Outliers get the nearest cluster, but do not shape the clusters."
    ),
    # Views
    "view_needs_columns": "This view needs at least {count} clustered columns.",
    "view_needs_rows": "This view needs at least {count} rows.",
    "axis_component": "PC{number} ({share:.1%} of the variance)",
    "axis_not_clustered": "“{column}” is not clustered, so centers have no place in this view.",
    "axis_spread": "Random height, to keep points apart",
    "axis_map": "t-SNE {number}",
    "map_neighbors": "Finding each row's neighbors…",
    "map_placing": "Placing the other rows on the map…",
    "map_unfolding": "Unfolding the map…",
    "map_caution": (
        "t-SNE keeps similar rows together, but the sizes of groups and the gaps between them "
        "mean little. The clusters are not computed from this map."
    ),
    "map_sampled": (
        "The map is made from {count:,} random rows. The others are placed beside the most "
        "similar of those."
    ),
    "map_stopped": "The map was stopped before it was finished. Choose t-SNE again to go on.",
    "map_has_no_positions": (
        "A t-SNE map has no place for centers, regions, circles or new rows. Choose another view."
    ),
    # Settings
    "bad_usage": "{reason}",
    "out_of_range": "{name} must be from {low:,} to {high:,}, not {value}.",
    "bad_choice": "{name} must be one of {choices}, not “{value}”.",
    "bad_centers": 'Cannot read “{text}” as a center. Write centers like --centers="11,7;3,9".',
    "center_size": "Center {center} has {found} {found:value|values}, for the columns {known}.",
    "center_too_far": "Center {center} is too far from the data to measure distances to it.",
    "not_a_number": "“{text}” is not a number.",
    "too_much_to_copy": "At most {limit:,} cells can be copied at once.",
    "paste_refused": "Only numbers can be pasted into cells, and only in a column of numbers.",
    "paste_overflows": (
        "Some of the pasted cells lie beyond the numeric columns, and were left out."
    ),
    "option_unused": "{option} has no effect {when}.",
    "k_conflict": "-k is {k}, but --centers gives {count} {count:center|centers}.",
    "method_unclear": "More than one method fits {options}. Choose one with --method: {known}.",
    "too_few_to_count": (
        "{count:,} {count:row is|rows are} too few to judge the number of clusters. "
        "Give it: tick Keep k, or use -k in a command."
    ),
    "k_missing": "Give the number of clusters with -k, or the starting centers with --centers.",
    "too_few_distinct": (
        "Cannot make {k:,} clusters: there {count:is|are} only {count:,} distinct {count:row|rows}."
    ),
}
