"""`centroid-lab choose-k`: scores for each k, and advice."""

import argparse
from dataclasses import replace
from typing import Any

from ..analysis.choose_k.records import FEWEST_POINTS, Sweep
from ..base.formatting import show, show_share
from ..base.jobs import finish
from ..base.messages import Message, Problem
from ..base.parameters import MAX_K, parameters_of
from ..methods.table import DEFAULT, METHODS
from ..model.project import Project
from ..model.settings import Settings, all_parameters
from ..model.solve import space_of
from . import common
from .cluster import implied_method
from .common import Answer, ProgressLine

HELP = "score each k, and advise on one"
_SCORES = ("inertia", "silhouette", "calinski_harabasz", "davies_bouldin", "gap")
_SHARES = ("stability", "explained", "smallest")


def add_options(parser: argparse.ArgumentParser) -> None:
    common.add_data_options(parser)
    common.add_settings(parser, ["method", *_method_options()])
    parser.add_argument(
        "--max-k", type=int, metavar="K", help="The last k to try. Default: found from the data."
    )


def _method_options() -> list[str]:
    """Return the settings that only methods other than k-means have, but not those about k."""
    with_k = [method for method in METHODS.values() if method.has_k]
    own = {name for method in with_k for name in parameters_of(method.params_type)}
    about_k = {name for method in with_k for name in method.without_k()}
    own -= {*parameters_of(DEFAULT.params_type), *about_k}
    return [name for name in all_parameters() if name in own]


def _given(options: argparse.Namespace) -> dict[str, Any]:
    """Return the settings that the options name or imply. The method is k-means unless given."""
    given = common.given_settings(options)
    given = {"method": DEFAULT.key, **implied_method(given, has_method=False), **given}
    Settings(**given)  # so that a bad option is refused before the file is read
    method = METHODS.get(given["method"])
    if method is None or not method.has_k:
        known = ", ".join(key for key, other in METHODS.items() if other.has_k)
        raise Problem("sweep_needs_k", method=given["method"], known=known)
    return {**method.implied(given), **given}


def _unused_options(options: argparse.Namespace, project: Project) -> list[Message]:
    method, params = project.method, project.settings.params
    causes = method.unused(params, None)

    def describe(name: str) -> str:
        if name in causes:
            return f"with {common.flag(causes[name])} {project.settings[causes[name]]}"
        return "" if hasattr(params, name) else f"on {method.title}"

    given = [name for name in _method_options() if getattr(options, name) is not None]
    return [common.option_unused(name, when) for name in given if (when := describe(name))]


def run(options: argparse.Namespace, progress: ProgressLine) -> Answer:
    if options.max_k is not None and not 1 <= options.max_k <= MAX_K:
        raise Problem("out_of_range", name="max-k", low=1, high=MAX_K, value=options.max_k)
    given = _given(options)
    project, notes = common.load_project(options, progress)
    project = replace(project, settings=(settings := project.settings.changed(**given)))
    space = finish(space_of(project), progress)

    from ..analysis.choose_k.method_sweep import sweep_method  # which imports numba

    result = Sweep(0, 0)
    for item in sweep_method(space, project.method, settings.params, settings.seed, options.max_k):
        if isinstance(item, Sweep):
            result = item
        else:
            progress(item)
    advice = result.advice
    assert advice is not None
    notes += [*space.notes, *result.notes, *_unused_options(options, project)]
    scores = [
        {"k": step.k} | {name: common.defined(getattr(step, name)) for name in _SCORES + _SHARES}
        for step in result.steps
    ]
    return {
        "rows": len(space.table),
        "columns": space.names,
        "method": settings.method,
        "suggested_k": advice.k,
        "is_clear": advice.is_clear,
        "working_k": advice.working_k,
        "also": list(advice.also),
        "also_work": list(advice.alternatives),
        "better_options": advice.better_settings and dict(advice.better_settings),
        "advice": str(advice.note),
        "scores": scores,
        "notes": common.notes_json(notes),
    }


def report(answer: Answer) -> list[str]:
    others = [*answer["also"], *answer["also_work"]]
    is_advised = not (answer["better_options"] or answer["rows"] < FEWEST_POINTS)
    advised = answer["working_k"] if is_advised else answer["suggested_k"]
    marks = dict.fromkeys(others, " ?") | {advised: " *"}
    rows = [
        [
            f"{score['k']}{marks.get(score['k'], '')}",
            "-" if score["stability"] is None else f"{score['stability']:.2f}",
            show_share(score["explained"]),
            show_share(score["smallest"]),
            show(score["inertia"]),
            *(show(score[name], 4) or "-" for name in _SCORES[1:]),
        ]
        for score in answer["scores"]
    ]
    titles = ["k", "lowest stability", *_SHARES[1:], "inertia", "silhouette"]
    titles += ["Calinski-Harabasz", "Davies-Bouldin", "gap"]
    lines = [answer["advice"]]
    if better := answer["better_options"]:
        flags = " ".join(f"{common.flag(name)} {value}" for name, value in better.items())
        lines.append(f"Try: centroid-lab cluster FILE {flags}")
    return [*lines, "", *common.aligned([titles, *rows])]
