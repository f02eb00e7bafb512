"""Export a Python script that reproduces a result without Centroid Lab, and the CSV that it reads.

A method's steps may use `X`, the clustered points. If those differ from the data, they may also
use `scaler.transform`, which converts rows from the data's own units. They must leave `data`
and `columns` as they are, for the drawing.

The only user text in the script is the CSV's name, which is inserted with `repr`.
"""

import csv
import io
import math
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from ...base.arrays import Floats
from ...base.formatting import exact
from ...base.jobs import Work, checkpoint, slow_imports
from ...base.messages import Message, Progress
from ...base.source_code import MOST_TRIAL_CELLS, MOST_TRIAL_ROWS, import_lines, literal
from ...data.column import Fill, Role
from ...data.preparation.logarithms import Logarithms
from ...data.space import Space
from ...methods.protocol import Script
from ...model.result import Result
from ..atomic import refuse_source, replacing
from .formula_escape import escape_formulas

_CELLS_AT_ONCE = 20_000
_MOST_IN_LEGEND = 15
_SCRIPT = '''\
"""Reproduces a clustering from Centroid Lab. It needs numpy and scikit-learn."""

{imports}
# Read the clustered rows and columns.{coding}
path = Path(__file__).with_name({name!r})
with path.open(encoding="utf-8-sig", newline="") as file:
    rows = csv.reader(file)
    columns = next(rows)
    data = np.array([[float(cell or "nan") for cell in row] for row in rows])
{steps}
labels = labels + 1  # Centroid Lab numbers clusters from 1
print("Inertia:", float(inertia))

# Draw the clusters, if matplotlib is installed.
if __name__ == "__main__" and find_spec("matplotlib"):
    import matplotlib.pyplot as plt

    xy, names = {view}
    for label in np.unique(labels):
        color = plt.cm.turbo(label / {colors}) if label else "gray"
        plt.scatter(*xy[{labels} == label].T, s=12, color=color, label=label or "Noise")
    plt.xlabel(names[0], parse_math=False)
    plt.ylabel(names[1], parse_math=False){extras}
    plt.show(block=os.isatty(0) and os.isatty(1))  # wait only in a terminal
'''
_CODING = """ A category has a 0/1 column for each of its values,
# yes and no are 1 and 0, and an answer on a scale is the number of its step."""
_RESHAPED = """
# They are from after the table was reshaped (grouped, transposed, or given ratios or shares).
# Centroid Lab wrote them to the CSV file named below when it exported this script, so keep the
# two together. If that file is lost, open the project and export the script again.
# The script cannot reshape an original file itself. To reshape and label one, save the project and
# run: centroid-lab predict PROJECT FILE --out labeled.csv"""
_CODED_ROLES = Role.CATEGORY, Role.FLAG, Role.SCALE
_IMPORTS = {  # each import is written if the script contains its key
    "csv.": "import csv",
    "os.isatty": "import os",
    "find_spec(": "from importlib.util import find_spec",
    "fsum(": "from math import fsum",
    "Path(": "from pathlib import Path",
    "np.": "import numpy as np",
    "PCA(": "from sklearn.decomposition import PCA",
    "SimpleImputer(": "from sklearn.impute import SimpleImputer",
    "make_pipeline(": "from sklearn.pipeline import make_pipeline",
    **{
        f"{name}(": f"from sklearn.preprocessing import {name}"
        for name in ("FunctionTransformer", "MinMaxScaler", "RobustScaler", "StandardScaler")
    },
}
_SCALERS = {  # by the `scale` setting
    "auto": "StandardScaler",
    "standard": "StandardScaler",
    "minmax": "MinMaxScaler",
    "robust": "RobustScaler",
}
_FILL_ZERO = """
# In these columns, missing cells are 0.
zeroed = {columns}
data[:, zeroed] = np.nan_to_num(data[:, zeroed])
"""
_FILL_MEDIAN = """
# Fill each missing cell with its column's median.
data = SimpleImputer(strategy="median").fit_transform(data)
"""
_SET_OUTLIERS_ASIDE = """
# Set aside the rows that lie far from all others. They are labeled last, and are not drawn.
is_outlier = np.isin(np.arange(len(data)), {rows})
outliers, data = data[is_outlier], data[~is_outlier]
"""
_LOGARITHMS = """

def take_logarithms(rows):
    rows = np.array(rows, float)
{lines}    return rows

"""
_LABEL_OUTLIERS = """
# Give each outlier the cluster of the nearest {what}.
closest = [(({points} - row) ** 2).sum(axis=1).argmin() for row in {outliers}]
all_labels = np.empty(len(is_outlier), int)
all_labels[~is_outlier], all_labels[is_outlier] = labels, {labels}
labels = all_labels
"""
_COPY_OUTLIER_LABELS = """
# Centroid Lab put each outlier in the cluster of one of these rows, or at -1 called it noise.
same_as = {rows}
all_labels = np.empty(len(is_outlier), int)
all_labels[~is_outlier], all_labels[is_outlier] = labels, np.r_[labels, -1][same_as]
labels = all_labels
"""
_INERTIA = {  # by whether the method's steps leave `centers`
    True: "inertia = ((X - centers[labels]) ** 2).sum()\n",
    False: """
# The inertia is the sum of squared distances to the clusters' means. Noise (-1) is left out.
groups = [X[labels == cluster] for cluster in set(labels) - {-1}]
inertia = sum(((group - group.mean(axis=0)) ** 2).sum() for group in groups)
""",
}
_MERGE = """
# Merge the clusters that were merged by hand. Each is known by one of its rows.
for same in {rows}:
    labels = np.where(np.isin(labels, labels[same]), labels[same].min(), labels)
labels = np.where(labels < 0, -1, np.searchsorted(np.unique(labels[labels >= 0]), labels))
"""
_NEAREST = {
    True: {"what": "center", "points": "centers", "labels": "closest"},
    False: {"what": "row", "points": "X", "labels": "labels[closest]"},
}


def export_script(path: Path, result: Result) -> Work[None]:
    """Write the script, and its data as NAME-data.csv, numbered if another file has that name."""
    space, note = result.space, Message("writing", name=path.name)
    refuse_source(path, space.table.source.path)
    yield Progress(note)
    values = space.table.values(space.feature_indices)[space.labeled_rows]
    yield Progress(Message("checking_script"))
    method = result.model.script(space, result.project.settings.seed)
    yield Progress(Message("checking_script"))
    steps = _all_steps(result.unmerged, method, values) + _merging(result)
    with replacing(path) as draft:
        data = yield from _write_data(path, lambda: _csv_pieces(space, values), Progress(note))
        coding = _CODING if any(column.role in _CODED_ROLES for column in space.columns) else ""
        coding += _RESHAPED if space.table.reshapes else ""
        parts = {"steps": steps, "coding": coding, **_drawing(result)}
        imports = _imports(_SCRIPT.format(imports="", name="", **parts), method)
        draft.write_text(_SCRIPT.format(imports=imports, name=data.name, **parts), "utf-8")


def _imports(source: str, method: Script) -> str:
    needed = [line for text, line in _IMPORTS.items() if text in source]
    return import_lines("\n".join([*needed, method.imports]))


def _all_steps(result: Result, method: Script, values: Floats) -> str:
    """Return the source that leads from `data` to `labels` and `inertia`.

    scikit-learn's scalers round differently from ours, which can break a tie the other way. So our
    exact numbers are written where a trial shows that they are needed, or would take too long.
    """
    space, has_centers = result.space, method.has_centers
    cleaning, scaling = _cleaning(space, values), _scaling(space, None)
    clustering = method.steps + _INERTIA[has_centers]
    short = _scaling(space, result.project.settings.scale)
    is_small = (has_centers or len(values) <= MOST_TRIAL_ROWS) and values.size <= MOST_TRIAL_CELLS
    if is_small and short != scaling:
        trial = partial(_try_script, result, method, values)
        is_same = trial(cleaning + short)
        if is_same or (is_same is not None and not trial(cleaning + scaling)):
            scaling = short
    if len(space.outliers) and not _follow_nearest(result, has_centers):
        first_rows = dict(zip(*np.unique(result.labels, return_index=True), strict=True))
        rows = [first_rows.get(label, -1) if label >= 0 else -1 for label in result.outlier_labels]
        clustering += _COPY_OUTLIER_LABELS.format(rows=literal(np.array(rows)))
    elif len(space.outliers):
        outliers = "scaler.transform(outliers)" if "scaler" in scaling else "outliers"
        clustering += _LABEL_OUTLIERS.format(outliers=outliers, **_NEAREST[has_centers])
    return cleaning + scaling + clustering


def _merging(result: Result) -> str:
    """Return the source that applies a person's merges to `labels`, and renews `inertia`."""
    if result.merged is None:
        return ""
    space, plain = result.space, result.unmerged
    distances = plain.distances_of(plain.distance.points, plain.labels)

    def typical_row(cluster: int) -> int:
        point = int(np.where(plain.labels == cluster, distances, np.inf).argmin())
        return int(np.searchsorted(space.labeled_rows, space.table_row(point)))

    rows = [list(map(typical_row, group)) for group in result.merged.groups]
    own = "labels[~is_outlier]" if len(space.outliers) else "labels"
    return _MERGE.format(rows=rows) + _INERTIA[False].replace("labels ==", f"{own} ==").replace(
        "set(labels)", f"set({own})"
    )


def _follow_nearest(result: Result, has_centers: bool) -> bool:
    """Return whether each outlier is in the cluster of its nearest center, or else row."""
    if has_centers:
        return True
    return np.array_equal(result.labels[result.space.nearest_to_outliers], result.outlier_labels)


def _try_script(result: Result, method: Script, values: Floats, preparing: str) -> bool | None:
    """Run generated source, which has no user text, and return whether it gives the result.

    Return None if it fails, or if `preparing` does not give the clustered points.
    """
    checkpoint()
    clustering = method.steps + _INERTIA[method.has_centers]
    data = np.where(np.isfinite(values), values, np.nan)
    found: dict[str, Any] = {"np": np, "data": data, "print": lambda *_, **__: None}
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        with slow_imports:
            from sklearn import impute, pipeline  # noqa: F401 (so that the download bundles them)

            exec(_imports(preparing + clustering, method), found)
        exec(preparing, found)
        if np.allclose(found["X"], result.space.points, rtol=1e-9, atol=1e-9):
            exec(clustering, found)
            has_same_inertia = math.isclose(found["inertia"], result.inertia, rel_tol=1e-10)
            return has_same_inertia and np.array_equal(found["labels"], result.labels)
    return None


def _cleaning(space: Space, values: Floats) -> str:
    """Return the source that fills missing cells and sets the outliers aside."""
    gaps, source = ~np.isfinite(values).all(axis=0), ""
    is_zeroed = np.array([fill is Fill.ZERO for fill in space.fills])
    if (gaps & is_zeroed).any():
        source += _FILL_ZERO.format(columns=literal(np.flatnonzero(gaps & is_zeroed)))
    if (gaps & ~is_zeroed).any():
        source += _FILL_MEDIAN
    if len(space.outliers):
        places = np.searchsorted(space.labeled_rows, space.outliers)
        source += _SET_OUTLIERS_ASIDE.format(rows=literal(places))
    return source


def _scaling(space: Space, setting: str | None) -> str:
    """Return the source that makes `X`, with a `scale` setting's scaler or else exact numbers."""
    source, stages = "", []
    if logged := np.flatnonzero(space.logarithms.taken).tolist():
        lines = "".join(_logarithm_line(space.logarithms, index) for index in logged)
        source += _LOGARITHMS.format(lines=lines)
        stages.append("FunctionTransformer(take_logarithms)")
    source += "\n# Put the columns on a common scale.\n"
    if setting is not None:
        stages += [f"{_SCALERS[setting]}()"] if setting in _SCALERS else []
        if ((weights := _weights(space, setting)) != 1).any():
            source += "# The weights say how much each column counts.\n"
            source += f"column_weights = {literal(weights)}\n"
            stages.append("FunctionTransformer(lambda rows: rows * column_weights)")
    elif space.offset.any() or (space.scale != 1).any() or space.flat.any():
        source += f"offset = {literal(space.offset)}\n"
        source += f"scale = {literal(np.where(space.flat, np.inf, space.scale))}\n"
        stages.append("FunctionTransformer(lambda rows: (rows - offset) / scale)")
    if not stages:
        return "X = data\n"
    pipeline = "make_pipeline(\n" + "".join(f"    {stage},\n" for stage in stages) + ")"
    scaler = pipeline if len(stages) > 1 else stages[0]
    return f"{source}scaler = {scaler}\nX = scaler.fit_transform(data)\n"


def _weights(space: Space, setting: str) -> Floats:
    """Return the factors that take a plain scaler's columns to ours, as for a category's levels."""
    weights = 1 / space.scale
    if setting in _SCALERS:
        weights = np.ptp(space.points, axis=0) if setting == "minmax" else space.points.std(axis=0)
    if setting == "robust":
        weights = np.ones_like(weights)
    return np.array([float(f"{weight:.12g}") for weight in np.where(space.flat, 1, weights)])


def _logarithm_line(logarithms: Logarithms, index: int) -> str:
    x, shift = f"rows[:, {index}]", exact(logarithms.shifts[index])
    if logarithms.symmetric[index]:
        return f"    {x} = np.sign({x}) * np.log10(1 + np.abs({x}) / {shift})\n"
    return f"    {x} = np.log10({x}{'' if shift == '0' else f' + {shift}'})\n"


def _drawing(result: Result) -> dict[str, object]:
    """Return the fields of `_SCRIPT` that say what to draw."""
    space, (n, d) = result.space, result.space.points.shape
    extras = ['plt.legend(title="Cluster")'] if result.k <= _MOST_IN_LEGEND else []
    if d > 2 and n > 2:
        view = 'PCA(2).fit_transform(X), ["Principal component 1", "Principal component 2"]'
    else:
        view = "data[:, :2], columns" if d > 2 else "data, columns"
        view = view if d > 1 else 'np.c_[data, 1 : len(data) + 1], [*columns, "Row"]'
        for axis, shift in zip("xy", space.logarithms.shifts.tolist(), strict=False):
            if not math.isnan(shift):
                kind = f'"symlog", linthresh={shift:.3g}' if shift else '"log"'
                extras.append(f"plt.{axis}scale({kind})")
    return {
        "view": view,
        "colors": result.k + 1,
        "labels": "labels[~is_outlier]" if len(space.outliers) else "labels",
        "extras": "".join(f"\n    {line}" for line in extras),
    }


def _csv_pieces(space: Space, values: Floats) -> Iterator[bytes]:
    """Yield the CSV's bytes: the header, then blocks of rows."""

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
    """Write the CSV under a free name, or reuse an identical file, and return its path."""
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
    """Return whether a file contains exactly these bytes."""
    try:
        with path.open("rb") as file:
            for piece in pieces:
                yield progress
                if file.read(len(piece)) != piece:
                    return False
            return not file.read(1)
    except PermissionError:
        return False
