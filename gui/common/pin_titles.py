"""Titles of pinned results, which say what sets each apart from the others."""

from collections.abc import Sequence
from itertools import chain

from core.base.formatting import show
from core.model.project import Pin, StartKind
from core.model.settings import all_parameters
from gui.common.messages import say, tr

_MOST_COLUMNS = 3  # that are named as a difference
_TOLD_OTHERWISE = "method", "k", "scale", "missing"


def title_of_pin(pin: Pin, pins: Sequence[Pin]) -> str:
    """Return the name that a person gave, or else how `pin` differs from the rest of `pins`."""
    return pin.name or " · ".join(differences(pin, pins) or _basics(pin))


def differences(pin: Pin, pins: Sequence[Pin]) -> list[str]:
    """Return a pin's method, k, data, settings and start, where `pins` are not all alike."""
    alike = [other for other in pins if other.settings.method == pin.settings.method]
    facts = [_settings(other) for other in alike]
    settings = [
        text
        for name, text in _settings(pin).items()
        if text and any(others.get(name, text) != text for others in facts)
    ]
    return [*_unlike(_basics(pin), [*map(_basics, pins)]), *data_differences(pin, pins), *settings]


def data_differences(pin: Pin, pins: Sequence[Pin]) -> list[str]:
    """Return a pin's columns, rows and preparation, where `pins` are not all alike."""
    differing = _unlike(_preparation(pin), [*map(_preparation, pins)])
    return list(filter(None, [_distinct_columns(pin, pins), *differing]))


def _unlike(own: list[str], every: list[list[str]]) -> list[str]:
    return [text for index, text in enumerate(own) if any(facts[index] != text for facts in every)]


def _basics(pin: Pin) -> list[str]:
    return [say(pin.project.method.title), f"k = {pin.k:,}"]


def _preparation(pin: Pin) -> list[str]:
    parameters = all_parameters()
    return [
        tr("{n:,} rows", n=len(pin.space.points) + len(pin.space.outliers)),
        tr("Scaling: {name}", name=tr(parameters["scale"].choices[pin.settings.scale])),
        tr(parameters["missing"].choices[pin.settings.missing]),
    ]


def _settings(pin: Pin) -> dict[str, str]:
    """Describe each of the method's own settings that has an effect, the start and any merges."""
    told, parameters = {}, all_parameters()
    for name in pin.project.settings_that_count:
        parameter, value = parameters[name], pin.settings[name]
        if parameter.choices:
            text = tr(parameter.choices[value])
        elif parameter.lowest_means and value == parameter.limits[0]:
            text = tr(parameter.lowest_means)
        else:
            text = str(value) if isinstance(value, int) else show(value, 4)
        told[name] = "" if name in _TOLD_OTHERWISE else f"{tr(parameter.label)}: {text}"
    if pin.start_kind is not StartKind.AUTOMATIC:
        told["init"] = say(pin.start_kind.note)
    return told | {"merges": tr("Merged by hand") if pin.merges else ""}


def _column_titles(pin: Pin) -> dict[str, str]:
    """Return the title of each clustered column by its name. A category counts as one column."""
    pairs = zip(pin.space.columns, pin.space.titles, strict=True)
    return {c.name: c.name if isinstance(title, str) else say(title) for c, title in pairs}


def _distinct_columns(pin: Pin, pins: Sequence[Pin]) -> str:
    """Name the columns that `pin` uses, or leaves out, unlike at least half of `pins`."""
    own, every = _column_titles(pin), list(map(_column_titles, pins))
    if all(titles == own for titles in every):
        return ""
    added, dropped = [], []
    for name in dict.fromkeys(chain(*every)):
        if 2 * sum(titles.get(name) == own.get(name) for titles in every) <= len(pins):
            if name not in own:
                dropped.append(name)
            elif own[name] != name or any(name not in titles for titles in every):
                added.append(own[name])
    parts = [tr("with {columns}", columns=_first_few(added))] if added else []
    parts += [tr("without {columns}", columns=_first_few(dropped))] if dropped else []
    return " · ".join(parts) or tr("{n:,} {n:column|columns}", n=len(own))


def _first_few(names: list[str]) -> str:
    shown, more = ", ".join(names[:_MOST_COLUMNS]), len(names) - _MOST_COLUMNS
    return tr("{names} and {n:,} more", names=shown, n=more) if more > 0 else shown
