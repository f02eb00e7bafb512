"""Everything that `core` tells a person: a code, its values, and one English template."""

from dataclasses import dataclass
from typing import Any

TEMPLATES = {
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
    "column_spare": "is there for going on in three dimensions",
    "column_classes": "holds the known classes",
    "column_unused": "Column “{column}” is not used: it {reason}.",
    # Preparing the data
    "no_rows": "There are no points yet. Paint some, type them in the table, or open a file.",
    "no_numeric_column": "“{name}” has no numeric column to cluster.",
    "no_columns": "No column is chosen. Choose at least one numeric column.",
    "no_default_columns": (
        "Every numeric column looks like an id. Name those to use with --columns."
    ),
    "unknown_column": "There is no column “{column}”. The columns are: {known}.",
    "repeated_column": "Column “{column}” is named twice.",
    "column_not_numeric": "Column “{column}” cannot be clustered: it {reason}.",
    "all_rows_dropped": "Every row has a missing value in the chosen columns.",
    "values_too_large": "Column “{column}” has values beyond ±1e150, too large to square.",
    "values_too_close": "Column “{column}” varies by under 1e-140, too little to square.",
    "missing_filled": "{count:,} missing {count:cell was|cells were} filled with the median.",
    "rows_dropped": "{count:,} {count:row|rows} with a missing value {count:was|were} left out.",
    "rows_empty": "{count:,} {count:row|rows} with no values {count:was|were} left out.",
    "flat_column": (
        "{count:,} constant {count:column counts|columns count} for "
        "nothing{count::|, such as} “{column}”."
    ),
    "no_pca": "All rows are the same, so there are no principal components.",
    # Views
    "view_needs_columns": "This view needs at least {count} clustered columns.",
    "view_needs_rows": "This view needs at least {count} rows.",
    "axis_component": "PC{number} ({share:.1%} of the variance)",
    "axis_not_clustered": "“{column}” is not clustered, so centers have no place in this view.",
    "axis_spread": "Random height, to keep points apart",
    # Settings
    "bad_usage": "{reason}",
    "out_of_range": "{name} must be from {low:,} to {high:,}, not {value}.",
    "bad_choice": "{name} must be one of {choices}, not “{value}”.",
    "bad_centers": 'Cannot read “{text}” as a center. Write centers like --centers="11,7;3,9".',
    "center_size": "Center {center} has {found} {found:value|values}, for the columns {known}.",
    "center_too_far": "Center {center} is too far from the data to measure distances to it.",
    "not_a_number": "“{text}” is not a number.",
    "too_much_to_copy": "At most {limit:,} cells can be copied at once.",
    "paste_overflows": (
        "Some of the pasted cells lie beyond the numeric columns, and were left out."
    ),
    "option_unused": "{option} has no effect {when}.",
    "k_conflict": "-k is {k}, but --centers gives {count} {count:center|centers}.",
    "k_missing": "Give the number of clusters with -k, or the starting centers with --centers.",
    "too_few_distinct": (
        "Cannot make {k:,} clusters: there {count:is|are} only {count:,} distinct {count:row|rows}."
    ),
    # Runs
    "too_many_pins": "At most {limit} runs can be pinned. Unpin one first.",
    "center_refilled": "Center {center} lost its points and moved to the farthest row.",
    "iteration_limit": "Stopped at the limit of {limit:,} {limit:iteration|iterations}.",
    "within_tolerance": "Stopped when no center moved farther than {tol:g}.",
    "out_of_memory": "There is not enough memory for this. Use fewer rows or columns.",
    "unexpected": "Something went wrong, and your data is unchanged. {reason}",
    # Spectral clustering
    "no_graph": "All rows are the same, so there is no graph to build.",
    "spectral_k": "Spectral clustering makes at most {limit} clusters.",
    "spectral_centers": "--centers is for k-means. Spectral centers lie in the embedding.",
    "rbf_too_large": (
        "An RBF graph of {rows:,} rows would take {size:,.1f} GB, and the limit is {limit:,} rows. "
        "Use the automatic graph (--affinity auto), which has no limit."
    ),
    "graph_too_large": (
        "A graph of {count} nearest neighbours takes at most {limit:,} rows. "
        "Use the automatic graph (--affinity auto), which has no limit."
    ),
    "no_eigenvectors": "The eigenvectors of this graph did not settle. Try the automatic graph.",
    "graph_chosen": "The automatic graph links each row to its {count} nearest.",
    "gamma_chosen": "Gamma is {gamma:.3g}, from the distances between neighbours.",
    "fewer_neighbours": "There are only {count} rows, so each is linked to all.",
    "representatives": (
        "It is built on a sample of {count:,} rows, and the others follow their nearest."
    ),
    "duplicates_merged": "Equal rows count once, which leaves {count:,}.",
    "pieces_joined": "It falls into {count:,} pieces, so the nearest were joined.",
    "pieces_left": (
        "The graph falls into {count:,} pieces, more than k, so their grouping is arbitrary."
    ),
    "empty_clusters": "{count} of the clusters {count:is|are} empty.",
    "silhouette_misleads": (
        "Silhouette favours round clusters, so it can score a right spectral result below a wrong "
        "k-means one. Do not rank methods by it."
    ),
    "embedded_centers": (
        "Here centers are placed in the embedding. Step on until the points fly there."
    ),
    "rotated_centers": "Labelling by rotation has no centers to place. Choose labels by k-means.",
    # Scores
    "one_cluster": "It is undefined for one cluster, as there is no other to compare with.",
    "all_alone": "It is undefined when every row is a cluster of its own.",
    "no_silhouette": "There is no silhouette. {reason}",
    "silhouette_sampled": (
        "Silhouettes are estimated from about {rows:,} rows, drawn from every cluster."
    ),
    "range_cut": "k stops at {count:,}, the number of distinct rows.",
    "too_many_classes": (
        "Column “{column}” has more than {limit} different values, too many for classes."
    ),
    "no_known_class": "No row has a known class.",
    "advice_clear": "k = {k} is clear: the points thin out between all neighbouring clusters.",
    "advice_mostly": "k = {k} is clear, though a few neighbouring clusters run into each other.",
    "advice_nested": "k = {k} is clear. The groups also gather into fewer, at k = {others}.",
    "advice_close": "It is a close call. k = {k} is better supported than k = {others}.",
    "advice_none": "k-means finds no clearly separated groups.",
    # Progress
    "reading": "Reading “{name}”",
    "generating": "Making the data",
    "preparing": "Preparing the data",
    "compiling": "Getting the engine ready",
    "searching": "Searching for a lower inertia",
    "scoring": "Working out the silhouettes",
    "sweeping": "Trying k = {k}",
    "scouting": "Looking for the range of k",
    "judging": "Weighing the evidence",
    "linking": "Linking the neighbours",
    "trying_graph": "Trying graph {number} of {count}",
    "solving": "Finding the eigenvectors",
    "mapping": "Mapping the starts",
    "seeding": "Choosing the starting centers",
    "trying_start": "Trying start {number} of {count}",
    "iterating": "Iteration {iteration:,}",
}


class _Count(int):
    """An integer that also formats as `{n:singular|plural}`."""

    def __format__(self, spec: str) -> str:
        return spec.split("|")[self != 1] if "|" in spec else int(self).__format__(spec)


def fill(template: str, **values: Any) -> str:
    """`str.format`, where an integer `n` may also pick a word with `{n:singular|plural}`."""
    return template.format(**{k: _Count(v) if type(v) is int else v for k, v in values.items()})


class Note:
    """Something to tell a person. `code` is a key of `TEMPLATES`."""

    def __init__(self, code: str, **values: Any) -> None:
        self.code, self.values = code, values

    def __str__(self) -> str:
        return fill(TEMPLATES[self.code], **self.values)

    def __repr__(self) -> str:
        return f"Note({self.code!r}, {self.values})"


class Problem(Exception):
    """Input that cannot be used, with a note that names the cause."""

    def __init__(self, code: str, **values: Any) -> None:
        self.note = Note(code, **values)
        super().__init__(str(self.note))


@dataclass(frozen=True)
class Progress:
    """Yielded by long work. Each one is also a point at which the work can be abandoned."""

    note: Note
    fraction: float | None = None
