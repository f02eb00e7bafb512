"""What is said about saving, exporting and labeling new rows."""

TEMPLATES = {
    "percent_matched": "The percentages in “{column}” were put on the clustered file's scale.",
    "heading_logarithm": "{column} (log scale)",
    "writing": "Writing “{name}”",
    "file_unwritable": (
        "Cannot write “{name}”: {reason}. Any earlier file of that name is unchanged."
    ),
    "canceled": "Canceled. No file was changed.",
    "waiting_canceled": (
        "It was too late to cancel the first file, which was written. Those after it were not."
    ),
    "not_a_file": "it is not an ordinary file",
    "overwrites_source": "“{name}” is where the data came from. Choose another name.",
    "bad_ending": "Cannot tell what to write to “{name}”. End its name with one of {endings}.",
    # Projects
    "project_damaged": "“{name}” is damaged, or it is not a Centroid Lab project.",
    "project_part_damaged": (
        "“{name}” is damaged, or it is not a Centroid Lab project: “{part}” is missing or wrong."
    ),
    "project_newer": (
        "“{name}” was saved by a newer Centroid Lab, in format {version}. This one reads formats "
        "up to {known}. Update Centroid Lab to open it."
    ),
    "project_method_unknown": (
        "“{name}” uses the method “{method}”, which this Centroid Lab does not have. "
        "Update Centroid Lab to open it."
    ),
    "project_too_large": "“{name}” holds more than the limit of {limit:,} MB for a project.",
    "project_changed": (
        "“{name}” was changed by another window or program since this window last opened or "
        "saved it."
    ),
    "project_not_saved": "Your work was not saved. {reason}",
    "project_holds_work": (
        "“{name}” holds names, pins or edited data that replacing it would lose. "
        "Choose another name, or add --force."
    ),
    "result_stale": (
        "A saved run did not match the project’s data and was not used. "
        "What is shown was computed from the data."
    ),
    "as_saved": "{text}",
    "log_not_clustered": "--log names “{column}”, which is not a clustered column of amounts.",
    # Exported tables
    "sheet_too_long": (
        "The table has {rows:,} rows, and a sheet holds {limit:,} below its header. Export as CSV."
    ),
    "sheet_too_wide": (
        "The export has {columns:,} columns, and a sheet holds {limit:,}. Export as CSV."
    ),
    "cell_too_long": (
        "Column “{column}” has a cell of more than {limit:,} characters, which is all that a "
        "sheet’s cell holds. Export as CSV."
    ),
    "heading_cluster": "cluster",
    "heading_name": "cluster name",
    "heading_distance": "distance",
    "heading_distance_to": "distance to {number}",
    "heading_filled": "filled cells",
    "heading_outlier": "outlier",
    "heading_describes": "{column} (not clustered)",
    "cell_yes": "yes",
    "heading_size": "size",
    "heading_share": "share",
    "heading_apart": "what sets it apart",
    "heading_rule": "rule",
    "heading_accuracy": "rule’s accuracy",
    "heading_precision": "rule’s precision",
    "heading_recall": "rule’s recall",
    "heading_stability": "stability",
    "heading_verdict": "verdict",
    "heading_setting": "setting",
    "heading_value": "value",
    "sheet_rows": "Rows",
    "sheet_profiles": "Profiles",
    "sheet_segments": "Segments",
    "sheet_settings": "Settings",
    "all_rows": "All clustered rows",
    "about_data": "Data",
    "about_encoding": "Encoding",
    "about_delimiter": "Delimiter",
    "about_decimal": "Decimal mark",
    "about_header_row": "Header row",
    "about_sheet": "Sheet",
    "about_missing_code": "Missing-value code",
    "about_rows": "Rows",
    "about_clustered": "Rows clustered",
    "about_column": "Clustered column",
    "about_inertia": "Inertia",
    "about_iterations": "Iterations taken",
    "about_note": "Note",
    "about_program": "Made with",
    "delimiter_tab": "Tab",
    "delimiter_space": "Spaces",
    "column_logged": "{column} (by its logarithm)",
    "start_placed": "Placed by hand",
    "start_improved": "Placed by hand, then improved",
    "start_replayed": "Replayed from the Starts tab",
    "start_adopted": "Found while choosing k",
    "checking_script": "Checking the script’s steps",
    # Labeling new rows
    "labelling": "Labeling the rows",
    "not_a_project": "“{name}” is not a project. Make one with cluster --out NAME.centroid.",
    "columns_absent": (
        "“{name}” lacks the clustered {count:column|columns} {columns}. Its columns are: {known}."
    ),
    "column_unlike": (
        "Column “{column}” of “{name}” holds cells such as “{cell}”, and none of the kind that "
        "was clustered."
    ),
    "cells_unlike": (
        "Column “{column}” has {count:,} {count:cell|cells} that cannot be read and "
        "{count:counts|count} as missing: “{cell}” in row {row:,}{count:| is the first}."
    ),
    "new_levels": (
        "Column “{column}” has {count:,} {count:cell|cells} that {count:matches|match} no "
        "clustered category, such as “{cell}”."
    ),
    "no_logarithm": (
        "Column “{column}” has {count:,} {count:value|values} with no logarithm, taken as the "
        "least that was clustered."
    ),
}
