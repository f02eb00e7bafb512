"""What is said about reading a table."""

TEMPLATES = {
    "reading": "Reading “{name}”",
    # Files
    "file_unreadable": "Cannot read “{name}”: {reason}.",
    "file_empty": "“{name}” has no data rows.",
    "file_not_text": "“{name}” is not a text table. Save it as CSV or .npy.",
    "file_too_large": "“{name}” is larger than the limit of {limit:,} MB for a text table.",
    "too_many_cells": "“{name}” has more than the limit of {limit:,} cells.",
    "no_delimiter": "Cannot tell what separates the columns of “{name}”.",
    "bad_quoting": "“{name}” cannot be split into cells near line {line:,}: {reason}.",
    "ragged_row": (
        "Row {row:,} of “{name}” has {found} cells, but the table has {expected} columns. "
        "The table must start on the first line, with the same delimiter throughout."
    ),
    "npy_damaged": "“{name}” is not a .npy file of numbers, or it is damaged.",
    "npy_shape": "“{name}” has {dimensions} dimensions. A table has one or two.",
    "npy_type": "“{name}” holds values of type {dtype}, not real numbers.",
    "no_header": "The first line holds numbers, so it was read as data.",
    "bad_cells": (
        "Column “{column}” has {count:,} {count:cell|cells} that cannot be read as a number and "
        "{count:counts|count} as missing: “{cell}” in row {row:,}{count:| is the first}."
    ),
    "two_readings": "In column “{column}”, “{cell}” was read as {value:g}.",
    # Why a column is not clustered by default
    "column_text": "holds text, such as “{cell}”",
    "column_empty": "has no values",
    "column_constant": "has the same value in every row",
    "column_id": "looks like an id or a row number",
    "column_date": "holds dates",
    "column_spare": "is there for going on in three dimensions",
    "column_classes": "holds the known classes",
    "column_unused": "Column “{column}” is not used: it {reason}.",
}
