"""What is said about the role and the use of a column."""

TEMPLATES = {
    # What a column was taken for
    "role_number": "number",
    "role_scale": "ordered scale",
    "role_flag": "yes/no",
    "role_category": "category",
    "role_date": "date",
    "role_id": "id",
    "role_text": "text",
    # Why it has its role and use. Each continues "It ...".
    "column_text": "holds text, such as “{cell}”",
    "column_empty": "has no values",
    "column_constant": "has the same value in every row",
    "column_id": "looks like an id or a row number",
    "column_stray": "has no name and few values",
    "column_date": "holds dates",
    "column_serial_dates": "holds a spreadsheet's serial numbers for dates",
    "column_year": "holds years",
    "column_calendar": "holds a part of a date",
    "column_place": "holds map coordinates",
    "column_spare": "is there for going on in three dimensions",
    "column_classes": "holds the known classes",
    "column_target": "holds the outcome that a model would predict",
    "column_exported": "was added by an export of earlier clusters",
    "column_coded": "holds numbers that stand for categories",
    "column_flag": "holds yes or no",
    "column_ticked": "is either ticked or blank",
    "column_scale": "holds answers from “{first}” to “{last}”",
    "column_steps": "holds answers from {low} to {high}",
    "column_sparse": "is missing in {share:.0%} of the rows",
    "column_pivot": "is often blank and never 0, so a blank counts as 0",
    "column_declared": "is declared so in the file",
    "column_set_aside": "is marked in the file as not for analysis",
    "column_chosen": "has the role that you chose",
    "column_unused": "Column “{column}” is not used: it {reason}.",
    # What was guessed, and can be taken back
    "codes_missing": (
        "{codes} {count:is|are} taken to mean “no answer”, and {count:counts|count} as missing in: "
        "{columns}."
    ),
    "answers_missing": (
        "{count:,} {count:answer|answers} such as “{cell}” {count:has|have} no place on a scale, "
        "and {count:counts|count} as missing."
    ),
    "blanks_are_zero": "Blank cells count as 0 in: {columns}.",
    "rows_hidden": "{count:,} of the {rows:,} rows {count:is|are} hidden in the workbook.",
    "category_as_number": (
        "Column “{column}” is clustered as numbers, though they may stand for categories. If they "
        "do, add --role {column}=category."
    ),
    # Changes that are refused
    "role_needs_numbers": "Column “{column}” has no cell that can be read as a number.",
    "role_needs_dates": "Column “{column}” has no cell that can be read as a date.",
    "role_needs_two_values": (
        "Column “{column}” has {count:,} different values, and a yes/no column has two."
    ),
    "use_needs_role": "Column “{column}” is taken for an id or text. Give it another role first.",
    "too_many_levels": "Column “{column}” has more than {limit:,} different values.",
    "codes_need_numbers": "Column “{column}” holds no numbers, so it can have no missing codes.",
    "log_needs_numbers": "Column “{column}” holds no amounts to take the logarithm of.",
}
