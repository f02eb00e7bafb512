"""What is said about saving, exporting and labelling new rows."""

TEMPLATES = {
    "writing": "Writing “{name}”",
    "file_unwritable": (
        "Cannot write “{name}”: {reason}. Any earlier file of that name is unchanged."
    ),
}
