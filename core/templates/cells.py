"""What is said about workbooks, and about doubtful cells."""

TEMPLATES = {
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
    "two_readings": "In column “{column}”, “{cell}” was read as {value}.",
    "two_readings_alike": (
        "In column “{column}”, “{cell}” was read as {value}, and likewise in {count:,} more "
        "columns."
    ),
    "day_first": "In column “{column}”, “{cell}” was read with the day first, as {date}.",
    "month_first": "In column “{column}”, “{cell}” was read with the month first, as {date}.",
}
