"""What the report and the slides say about how a result was made."""

from ...analysis.names import name_clusters
from ...base.formatting import exact
from ...base.jobs import Work
from ...base.messages import Message, Progress, Text
from ...base.text import listed
from ...methods.clustering import LEFT_OUT
from ...model.result import Result
from ...model.settings import all_parameters
from .labeled_table import LabeledTable, Say

_ROWS_PER_STEP = 2000


def settings_of(result: Result, say: Say) -> list[tuple[str, str]]:
    """Return the label and the value of each setting that had an effect, the method first."""
    project, settings, parameters = result.project, result.project.settings, all_parameters()
    told: dict[str, Message] = {"max_iter": Text("At most {n:,}", n=settings["max_iter"])}
    if project.start is not None:
        told["init"] = project.start_kind.note
    pairs = []
    for name in sorted(project.settings_that_count, key=lambda name: name != "method"):
        parameter, value = parameters[name], settings[name]
        text = Text(parameter.choices[value]) if parameter.choices else exact(value)
        if parameter.lowest_means and value == parameter.limits[0]:
            text = Text(parameter.lowest_means)
        pairs.append((say(Text(parameter.label)), say(told.get(name, text))))
    return pairs


def method_notes(result: Result, say: Say) -> list[str]:
    return [*map(say, [*result.model.notes, *result.merge_notes]), *merged_parts(result, say)]


def merged_parts(result: Result, say: Say) -> list[str]:
    """Return a sentence for each merged segment, with the names and sizes of its parts."""
    if result.merged is None:
        return []
    plain, notes = result.unmerged, []
    names = name_clusters(plain)
    for group in result.merged.groups:
        parts = [
            say(Text("“{name}” ({n:,} {n:row|rows})", name=say(names[c]), n=int(plain.sizes[c])))
            for c in group.tolist()
        ]
        number = int(result.merged.targets[group[0]]) + 1
        note = Text(
            "Segment {n} was merged by hand from {parts}.", n=number, parts=" + ".join(parts)
        )
        notes.append(say(note))
    return notes


def preparation_of(result: Result, say: Say) -> list[str]:
    """Say what was done to the data in reading, reshaping and preparing it."""
    return list(map(say, [*result.project.table.notes, *result.space.notes]))


def rows_left_out(result: Result, say: Say) -> Work[list[str]]:
    """Return a sentence for each reason why rows were not clustered, with the first such rows."""
    labeled = LabeledTable.of(result)
    reasons: dict[str, list[str]] = {}
    for count, row in enumerate((result.row_labels == LEFT_OUT).nonzero()[0].tolist()):
        if count % _ROWS_PER_STEP == 0:
            yield Progress(Message("describing"))
        reasons.setdefault(say(labeled.why_unlabeled(row)), []).append(str(row + 1))
    notes = [
        Text(
            "{n:,} {n:row|rows}, {reason}: {n:row|rows} {rows}",
            n=len(rows),
            reason=reason,
            rows=listed(rows),
        )
        for reason, rows in reasons.items()
    ]
    if any(not step.keeps_rows for step in labeled.table.reshapes):
        return list(map(say, notes or [Text("No row was left out after reshaping.")]))
    return list(map(say, notes or [Text("No row was left out.")]))
