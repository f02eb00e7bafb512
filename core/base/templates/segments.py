"""Suggested names for clusters, and the rules that describe them."""

TEMPLATES = {
    "describing": "Describing the clusters",
    "centers_filled": "A center counts each missing cell as the value that it was filled with.",
    "centers_logged": "On a log scale, a center is a typical value and not the plain mean.",
    "means_plain": (
        "These are ordinary means of the values in the file. They skip missing cells, "
        "and count each outlier in its cluster."
    ),
    "all_new_rows": "All labeled rows",
    "about_labeled": "Rows labeled",
    "about_original": "{setting} (clustered file)",
    "listing": "Listing the rows",
    "filter_ambiguous": "“{text}” could be “{first}” or “{second}”. Type more of the name.",
    "filter_unknown": "No column has “{text}” in its name.",
    "not_a_date": "“{text}” is not a date such as 2024-12-31.",
    "name_high": "High {column}",
    "name_low": "Low {column}",
    "name_late": "Late {column}",
    "name_early": "Early {column}",
    "name_yes": "{column}: yes",
    "name_no": "{column}: no",
    "name_level": "{level}",
    "name_and_high": "{first}, high {column}",
    "name_and_low": "{first}, low {column}",
    "name_and_late": "{first}, late {column}",
    "name_and_early": "{first}, early {column}",
    "name_and_yes": "{first}, {column}: yes",
    "name_and_no": "{first}, {column}: no",
    "name_and_level": "{first}, {level}",
    "name_average": "Near the average",
    "name_numbered": "{first} ({number})",
    "rule_above": "{column} > {low}",
    "rule_below": "{column} ≤ {high}",
    "rule_between": "{low} < {column} ≤ {high}",
    "rule_is": "{column} is “{level}”",
    "rule_is_not": "{column} is not “{level}”",
    "rule_from": "{column} is “{level}” or above",
    "rule_up_to": "{column} is “{level}” or below",
    "rule_from_to": "{column} is from “{level}” to “{last}”",
    "rule_and": "{first} and {second}",
    "rule_none": "No short rule sets this cluster apart.",
    "rule_quality": (
        "Right for {accuracy:.1%} of all rows. It finds {recall:.1%} of this cluster, "
        "and {precision:.1%} of the rows it picks belong."
    ),
}
