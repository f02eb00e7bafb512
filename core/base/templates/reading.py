"""What is said about opening a file."""

_FORMATS = (
    "It reads CSV and other text tables (also as .gz), Excel and OpenDocument workbooks, Parquet, "
    "SPSS, Stata, ARFF, Orange .tab, JSON lists of records, and .npy."
)

TEMPLATES = {
    "reading": "Reading “{name}”",
    # Files
    "file_unreadable": "Cannot read “{name}”: {reason}.",
    "file_empty": "“{name}” has no data rows.",
    "unknown_format": (
        f"“{{name}}” is not in a format that Centroid Lab reads. {_FORMATS} Unpack the file if it "
        "is an archive, or save its table as CSV."
    ),
    "file_not_text": (
        "“{name}” is not a text table that Centroid Lab reads: it holds null characters. "
        f"{_FORMATS} If the file is text, give its encoding."
    ),
    "file_damaged": (
        "“{name}” cannot be read as {kind}. It may be damaged or incomplete. Get a new copy, or "
        "save it as CSV in the program that made it."
    ),
    "bad_line": "Line {line:,} of “{name}” cannot be read as {kind}. Check that line in an editor.",
    "wrong_encoding": (
        "The text in “{name}” cannot be decoded. Give its encoding, such as windows-1252."
    ),
    "records_chosen": "The file has {count:,} lists of records. The largest, “{key}”, was read.",
    "unpacked_too_large": "“{name}” unpacks to more than the limit of {limit:,} MB of text.",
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
