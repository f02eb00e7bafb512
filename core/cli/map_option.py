"""`--map`: two t-SNE coordinates for each row."""

import argparse
from typing import cast

import numpy as np

from ..base.arrays import Floats
from ..base.jobs import Work, finish
from ..base.messages import Message
from ..data.projections.tsne.view import map_notes, map_space
from ..data.space import Space
from .common import Answer, ProgressLine, aligned


def add_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--map", action="store_true", help="Add each row's place on a t-SNE map.")


def describe(space: Space, notes: list[Message], progress: ProgressLine) -> Answer:
    """Return the JSON's key, in which a row that was left out is null, and add to `notes`."""
    found = finish(cast(Work[Floats], map_space(space)), progress)  # it yields no layouts
    n = len(space.points)
    rows = space.for_rows(found[:n], np.nan, found[n:])
    notes += map_notes(space)
    return {"map": [None if np.isnan(x) else [x, y] for x, y in rows.tolist()]}


def report(answer: Answer) -> list[str]:
    if "map" not in answer:
        return []
    places = ((row, at) for row, at in enumerate(answer["map"], 1) if at)
    lines = [[str(row), *(f"{value:z.3f}" for value in at)] for row, at in places]
    return ["", *aligned([["row", "t-SNE 1", "t-SNE 2"], *lines])]


def as_array(answer: Answer) -> Floats:
    """Return the map as (rows, 2), with NaN for a row that was left out."""
    return np.array([at or (np.nan, np.nan) for at in answer["map"]], float)
