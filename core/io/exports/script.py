"""A Python script that reproduces a result without Centroid Lab, and the CSV that it reads.

The only text of a user's in the script is the CSV's name, which goes in through `repr`.
"""

import csv
import io
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

import numpy as np

from ...base.arrays import Floats
from ...base.formatting import exact
from ...base.jobs import Work
from ...base.messages import Message, Progress
from ...base.source_code import literal
from ...data.column import Fill
from ...data.preparation.logarithms import Logarithms
from ...data.space import Space
from ...model.result import Result
from ..atomic import refuse_source, replacing
from .formula_escape import escape_formulas

_CELLS_AT_ONCE = 20_000
_SCRIPT = '''\
"""Reproduces a clustering from Centroid Lab. It needs numpy and scikit-learn."""

import csv
{fsum}from pathlib import Path

import numpy as np
{imports}
# The clustered rows, in their order. A category is a column of 0 and 1 for each of its values,
# a yes or no is 1 or 0, and an answer on a scale is the number of its step.
with Path(__file__).with_name({name!r}).open(encoding="utf-8-sig", newline="") as file:
    rows = csv.reader(file)
    columns = next(rows)
    X = np.array([[float(cell or "nan") for cell in row] for row in rows])
{steps}
# Clusters are numbered from 1, as in Centroid Lab.
labels = labels + 1
print("Inertia:", float(inertia))
'''
_SET_OUTLIERS_ASIDE = """
# These rows lie far from all the others. They do not shape the clusters, and are labeled last.
is_outlier = np.isin(np.arange(len(X)), {rows})
outliers, X = X[is_outlier], X[~is_outlier]"""
_LABEL_OUTLIERS = """
# Each outlier gets the cluster of the nearest {what}.
nearest_ones = [(({points} - row) ** 2).sum(axis=1).argmin() for row in outliers]
all_labels = np.empty(len(is_outlier), int)
all_labels[~is_outlier], all_labels[is_outlier] = labels, {labels}
labels = all_labels
"""
_INERTIA = {  # by whether the method's steps leave `centers`
    True: "inertia = ((X - centers[labels]) ** 2).sum()\n",
    False: """
# The inertia about the clusters' means. A label of -1 would be noise.
groups = [X[labels == cluster] for cluster in set(labels) - {-1}]
inertia = sum(((group - group.mean(axis=0)) ** 2).sum() for group in groups)
""",
}
_NEAREST = {
    True: {"what": "center", "points": "centers", "labels": "nearest_ones"},
    False: {"what": "row", "points": "X", "labels": "labels[nearest_ones]"},
}


def export_script(path: Path, result: Result) -> Work[None]:
    """The CSV is NAME-data.csv. If another file has that name, it gets a number."""
    space, note = result.space, Message("writing", name=path.name)
    refuse_source(path, space.table.source.path)
    yield Progress(note)
    values = space.table.values(space.feature_indices)[space.labeled_rows]
    yield Progress(Message("checking_script"))
    imports, steps, has_centers = result.model.script(space, result.project.settings.seed)
    with replacing(path) as draft:
        data = yield from _write_data(path, lambda: _csv_pieces(space, values), Progress(note))
        steps = (
            _preparing_steps(space, not np.isfinite(values).all()) + steps + _INERTIA[has_centers]
        )
        if len(space.outliers):
            steps += _LABEL_OUTLIERS.format(**_NEAREST[has_centers])
        fsum = "from math import fsum\n" if "fsum" in steps else ""
        script = _SCRIPT.format(fsum=fsum, imports=imports, name=data.name, steps=steps)
        draft.write_text(script, "utf-8")


def _preparing_steps(space: Space, has_gaps: bool) -> str:
    lines = []
    if has_gaps and Fill.ZERO in space.fills:
        zeroed = [i for i, fill in enumerate(space.fills) if fill is Fill.ZERO]
        lines += ["", "# In these columns, missing cells are 0."]
        lines += [
            f"zeroed = {literal(np.array(zeroed))}",
            "X[:, zeroed] = np.nan_to_num(X[:, zeroed])",
        ]
    if has_gaps and Fill.MEDIAN in space.fills:
        lines += ["", "# Missing cells get their column's median."]
        lines += ["X = np.where(np.isnan(X), np.nanmedian(X, axis=0), X)"]
    if logged := np.flatnonzero(space.logarithms.taken).tolist():
        lines += ["", "# Columns that are clustered by their logarithm."]
        lines += [_logarithm_step(space.logarithms, index) for index in logged]
    if space.offset.any() or (space.scale != 1).any() or space.flat.any():
        flat = " A constant column counts for nothing." if space.flat.any() else ""
        lines += ["", f"# The columns are put on one scale.{flat}"]
        lines += [f"offset = {literal(space.offset)}"]
        lines += [f"scale = {literal(np.where(space.flat, np.inf, space.scale))}"]
        lines += ["X = (X - offset) / scale"]
    if len(space.outliers):
        places = np.searchsorted(space.labeled_rows, space.outliers)
        lines += [_SET_OUTLIERS_ASIDE.format(rows=literal(places))]
    return "".join(f"{line}\n" for line in lines)


def _logarithm_step(logarithms: Logarithms, index: int) -> str:
    x, shift = f"X[:, {index}]", exact(logarithms.shifts[index])
    if logarithms.symmetric[index]:
        return f"{x} = np.sign({x}) * np.log10(1 + np.abs({x}) / {shift})"
    return f"{x} = np.log10({x} + {shift})"


def _csv_pieces(space: Space, values: Floats) -> Iterator[bytes]:
    def piece(rows: list[list[str]]) -> str:
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        return text.getvalue()

    yield piece([escape_formulas(space.names)]).encode("utf-8-sig")
    step = max(1, _CELLS_AT_ONCE // len(space.feature_indices))
    for start in range(0, len(values), step):
        yield piece(
            [list(map(exact, row)) for row in values[start : start + step].tolist()]
        ).encode()


def _write_data(
    script: Path, pieces: Callable[[], Iterator[bytes]], progress: Progress
) -> Work[Path]:
    """No file is ever replaced. One that holds these very bytes is used as it is."""
    names = (f"{script.stem}-data{f'-{n}' if n > 1 else ''}.csv" for n in count(1))
    for path in map(script.with_name, names):
        if not (path.exists() or path.is_symlink()):
            break
        if path.is_file() and (yield from _holds(path, pieces(), progress)):
            return path
    with replacing(path) as draft, draft.open("wb") as file:
        for piece in pieces():
            yield progress
            file.write(piece)
    return path


def _holds(path: Path, pieces: Iterator[bytes], progress: Progress) -> Work[bool]:
    try:
        with path.open("rb") as file:
            for piece in pieces:
                yield progress
                if file.read(len(piece)) != piece:
                    return False
            return not file.read(1)
    except PermissionError:
        return False
