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
    "formulas_unsaved": (
        "“{name}” has {formulas:,} {formulas:formula|formulas} with no saved "
        "{formulas:value|values}, {formulas:in|starting in} cell {cell}. To get the values, open "
        "the file in Excel or LibreOffice, save it, and read it again."
    ),
    # Why a column is not clustered by default
    "column_mixed_units": "mixes units, as in “{cell}” and “{other}”",
    "column_choice_lists": "lists several choices in one cell, such as “{cell}”",
    "column_formulas_unsaved": "holds formulas with no saved values",
    "column_times_of_day": "holds times of day",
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
    "number_in_text": (
        "Column “{column}” has numbers with text around them: “{cell}” was read as {value}."
    ),
    "number_in_text_alike": (
        "Column “{column}” and {count:,} more have numbers with text around them: “{cell}” was "
        "read as {value}."
    ),
    "read_as_hours": "Column “{column}” was read in hours: “{cell}” is {value}.",
    "percent_as_fraction": (
        "Column “{column}” has both fractions and typed percentages. To put them on one scale, "
        "“{cell}” was read as {value}."
    ),
    "day_first": "In column “{column}”, “{cell}” was read with the day first, as {date}.",
    "month_first": "In column “{column}”, “{cell}” was read with the month first, as {date}.",
}
