"""`centroid-lab choose-k`: scores for each k, and advice."""

import argparse
from dataclasses import replace

from ..analysis.choose_k.records import Sweep
from ..base.formatting import show
from ..base.jobs import finish
from ..base.messages import Problem
from ..base.parameters import MAX_K
from ..model.settings import Settings
from ..model.solve import space_of
from . import common
from .common import Answer, ProgressLine

HELP = "score each k, and advise on one"
_SCORES = ("inertia", "silhouette", "calinski_harabasz", "davies_bouldin", "gap")


def add_options(parser: argparse.ArgumentParser) -> None:
    common.add_data_options(parser)
    parser.add_argument(
        "--max-k", type=int, metavar="K", help="The last k to try. Default: found from the data."
    )


def run(options: argparse.Namespace, progress: ProgressLine) -> Answer:
    if options.max_k is not None and not 1 <= options.max_k <= MAX_K:
        raise Problem("out_of_range", name="max-k", low=1, high=MAX_K, value=options.max_k)
    given = common.given_settings(options)
    Settings(**given)  # so that a bad option is refused before the file is read
    project, notes = common.load_project(options, progress)
    settings = project.settings.changed(**given)
    space = finish(space_of(replace(project, settings=settings)), progress)

    from ..analysis.choose_k.sweep import sweep  # which imports numba

    result = Sweep(0, 0)
    for item in sweep(space.points, settings.seed, options.max_k):
        if isinstance(item, Sweep):
            result = item
        else:
            progress(item)
    advice = result.advice
    scores = [
        {"k": step.k} | {name: common.defined(getattr(step, name)) for name in _SCORES}
        for step in result.steps
    ]
    return {
        "rows": len(space.table),
        "columns": space.names,
        "suggested_k": advice and advice.k,
        "working_k": advice and advice.working_k,
        "also": list(advice.also if advice else ()),
        "advice": str(advice.note if advice else ""),
        "scores": scores,
        "notes": common.notes_json([*notes, *space.notes, *result.notes]),
    }


def report(answer: Answer) -> list[str]:
    marks = dict.fromkeys(answer["also"], " ?") | {answer["suggested_k"]: " *"}
    rows = [
        [f"{score['k']}{marks.get(score['k'], '')}", show(score["inertia"])]
        + [show(score[name], 4) or "-" for name in _SCORES[1:]]
        for score in answer["scores"]
    ]
    titles = ["k", "inertia", "silhouette", "Calinski-Harabasz", "Davies-Bouldin", "gap"]
    return [answer["advice"], "", *common.aligned([titles, *rows])]
