"""What is said about reading a table."""

TEMPLATES = {
    "reading": "Reading “{name}”",
    # Files
    "file_unreadable": "Cannot read “{name}”: {reason}.",
    "file_empty": "“{name}” has no data rows.",
    "file_not_text": (
        "“{name}” is not a text table or a workbook: it holds null characters. Save it as CSV or "
        "xlsx, or give its encoding if it is text."
    ),
    "file_is_a_page": (
        "“{name}” is a web page, XML or PDF. Open it in a spreadsheet and save it as CSV or xlsx."
    ),
    "file_too_large": "“{name}” is larger than the limit of {limit:,} MB.",
    "too_many_cells": "“{name}” has more than the limit of {limit:,} cells.",
    "unknown_encoding": "There is no encoding named “{encoding}”. Try utf-8 or windows-1252.",
    "no_delimiter": "Cannot tell what separates the columns of “{name}”. Give its delimiter.",
    "bad_delimiter": "{delimiter} cannot be a delimiter. Give one character, such as a comma.",
    "bad_quoting": "“{name}” cannot be split into cells near line {line:,}: {reason}.",
    "ragged_row": (
        "Row {row:,} of “{name}” has {found:,} cells, but the table has {expected:,} "
        "{expected:column|columns}. Check the delimiter, and put quotes around any cell that "
        "contains it."
    ),
    "header_row_too_far": "“{name}” has no data below row {row:,}, which was given as its header.",
    "npy_damaged": "“{name}” is not a .npy file of numbers, or it is damaged.",
    "npy_shape": "“{name}” has {dimensions} dimensions. A table has one or two.",
    "npy_type": "“{name}” holds values of type {dtype}, not real numbers.",
    # Workbooks
    "workbook_damaged": (
        "“{name}” is damaged, or is not a workbook. If it is a zip archive, unpack it first."
    ),
    "workbook_locked": "“{name}” is protected by a password. Save a copy without one.",
    "archive_too_large": "“{name}” would unpack to more than the limit of {limit:,} MB.",
    "sheet_too_large": "A sheet of “{name}” has more than the limit of {limit:,} cells.",
    "sheet_sprawls": (
        "A sheet of “{name}” reaches over {rows:,} rows and {columns:,} columns, which is far "
        "more than the file holds. Copy the table to a new workbook."
    ),
    "unknown_sheet": "“{name}” has no sheet “{sheet}”. Its sheets are: {known}.",
    "sheet_chosen": "Of {count:,} sheets, “{sheet}” was read.",
    # What was skipped or mended
    "undecodable": "Some bytes are not {encoding} text, and are shown as �. Check the encoding.",
    "one_column": "The file was read as one column of numbers such as “{cell}”.",
    "doubled_tabs": (
        "Doubled tabs were read as one in {count:,} {count:row|rows}, from row {row:,} of the file."
    ),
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
    # Doubts about cells
    "bad_cells": (
        "Column “{column}” has {count:,} {count:cell|cells} that cannot be read as a number and "
        "{count:counts|count} as missing: “{cell}” in row {row:,} (row {line:,} of the file)"
        "{count:| is the first}."
    ),
    "bad_dates": (
        "Column “{column}” has {count:,} {count:cell|cells} that cannot be read as a date and "
        "{count:counts|count} as missing: “{cell}” in row {row:,} (row {line:,} of the file)"
        "{count:| is the first}."
    ),
    "likely_code": (
        "{value} was read as a number, but may stand for a missing value. If so, give it as the "
        "code for one."
    ),
    "two_readings": "In column “{column}”, “{cell}” was read as {value}.",
    "two_readings_alike": (
        "In column “{column}”, “{cell}” was read as {value}, and likewise in {count:,} more "
        "columns."
    ),
    "day_first": "In column “{column}”, “{cell}” was read with the day first, as {date}.",
    "month_first": "In column “{column}”, “{cell}” was read with the month first, as {date}.",
    # What a column was taken for
    "kind_numbers": "numbers",
    "kind_ids": "ids",
    "kind_dates": "dates",
    "kind_category": "category",
    "kind_text": "text",
    # Why a column is not clustered by default
    "column_text": "holds text, such as “{cell}”",
    "column_empty": "has no values",
    "column_constant": "has the same value in every row",
    "column_id": "looks like an id or a row number",
    "column_stray": "has no name and few values",
    "column_date": "holds dates",
    "column_spare": "is there for going on in three dimensions",
    "column_classes": "holds the known classes",
    "column_unused": "Column “{column}” is not used: it {reason}.",
}
