"""What is said about rows that were skipped, repaired or taken for totals."""

TEMPLATES = {
    "undecodable": "Some bytes are not {encoding} text, and are shown as �. Check the encoding.",
    "one_column": "The file was read as one column of numbers such as “{cell}”.",
    "doubled_tabs": (
        "Doubled tabs were read as one in {count:,} {count:row|rows}, from row {row:,} of the file."
    ),
    "stray_quotes": (
        "{count:,} {count:line has|lines have} a quotation mark that does not enclose a cell, from "
        "line {line:,} of the file. It was read as part of the text."
    ),
    "quoted_lines": (
        "{count:,} whole {count:line was|lines were} in quotation marks, from line {line:,} of the "
        "file. The marks were removed to split the cells."
    ),
    "rows_of_several_lines": (
        "{count:,} {count:row has|rows have} a quoted cell that runs over several lines, from line "
        "{line:,} of the file. If rows are missing, look for a stray quotation mark there."
    ),
    "long_cell": "Line {line:,} of “{name}” has a cell that is too long. Check the delimiter.",
    "no_header": "The table has no header, so its first row was read as data.",
    "skipped_above": (
        "Skipped {count:,} {count:row|rows} above the table, from row {row:,} of the file: "
        "“{text}”."
    ),
    "skipped_inside": (
        "Skipped {count:,} {count:row|rows} of remarks or repeated names inside the table, from "
        "row {row:,} of the file: “{text}”."
    ),
    "skipped_below": (
        "Skipped {count:,} {count:row|rows} below the table, from row {row:,} of the file: "
        "“{text}”."
    ),
    "header_above": (
        "Took {count:,} {count:row|rows} above the names as part of the header, from row {row:,} "
        "of the file: “{text}”."
    ),
    "header_below": (
        "Skipped {count:,} {count:row|rows} of units or descriptions under the names, from row "
        "{row:,} of the file: “{text}”."
    ),
    "short_rows": (
        "{count:,} {count:row has|rows have} too few cells, from row {row:,} of the file. The last "
        "ones count as missing."
    ),
    "long_rows": (
        "{count:,} {count:row has|rows have} a value past the last named column, from row {row:,} "
        "of the file. Check that no cells have shifted there."
    ),
    "total_row": (
        "Data row {row:,}, “{label}”, is a total or an average of the others. It stays in the "
        "table and is not clustered."
    ),
    "sum_row": (
        "Data row {row:,} is the sum of the others. It stays in the table and is not clustered."
    ),
    "total_rows": (
        "{count:,} rows are totals or subtotals, from data row {row:,}, “{label}”. They stay in "
        "the table and are not clustered."
    ),
}
