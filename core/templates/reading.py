"""What is said about opening a file."""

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
    "bad_quoting": (
        "Line {line:,} of “{name}” has a quotation mark that opens a cell, but none closes it. "
        "Remove the mark, or add one at the end of the cell."
    ),
    "ragged_row": (
        "Row {row:,} of “{name}” has {found:,} cells, but the table has {expected:,} "
        "{expected:column|columns}. Check the delimiter, and put quotes around any cell that "
        "contains it."
    ),
    "header_row_too_far": "“{name}” has no data below row {row:,}, which was given as its header.",
    "npy_damaged": "“{name}” is not a .npy file of numbers, or it is damaged.",
    "npy_shape": "“{name}” has {dimensions} dimensions. A table has one or two.",
    "npy_type": "“{name}” holds values of type {dtype}, not real numbers.",
}
