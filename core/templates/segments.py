"""Suggested names for clusters, and the rules that describe them."""

TEMPLATES = {
    "describing": "Describing the clusters",
    "centers_filled": "A center counts each missing cell as its column's median.",
    "listing": "Listing the rows",
    "filter_ambiguous": "“{text}” could be “{first}” or “{second}”. Type more of the name.",
    "filter_unknown": "No column has “{text}” in its name.",
    "not_a_date": "“{text}” is not a date such as 2024-12-31.",
    "name_high": "High {column}",
    "name_low": "Low {column}",
    "name_late": "Late {column}",
    "name_early": "Early {column}",
    "name_level": "{level}",
    "name_and_high": "{first}, high {column}",
    "name_and_low": "{first}, low {column}",
    "name_and_late": "{first}, late {column}",
    "name_and_early": "{first}, early {column}",
    "name_and_level": "{first}, {level}",
    "name_average": "Near the average",
    "name_numbered": "{first} ({number})",
    "rule_above": "{column} > {low}",
    "rule_below": "{column} ≤ {high}",
    "rule_between": "{low} < {column} ≤ {high}",
    "rule_is": "{column} is “{level}”",
    "rule_is_not": "{column} is not “{level}”",
    "rule_and": "{first} and {second}",
    "rule_none": "No short rule sets this cluster apart.",
    "rule_quality": (
        "Right for {accuracy:.1%} of all rows. It finds {recall:.1%} of this cluster, "
        "and {precision:.1%} of the rows it picks belong."
    ),
}
