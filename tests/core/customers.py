"""A small project that uses every field, made without the reader."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from core.base.jobs import finish
from core.base.messages import Message
from core.data.column import TEXT, Column, Role, Transform, Use
from core.data.source import ReadOptions, Source
from core.data.table import Table
from core.model.project import Center, ClusterAnnotation, Pin, Project, StartKind
from core.model.result import Result
from core.model.settings import Settings
from core.model.solve import solve

ROWS = 24
SLOTS = (1, 2, 3, 4, 5, 6)  # age, spend, joined and the three regions


def texts(cells):
    return np.array(list(cells), TEXT)


def customers(folder=Path("/data")):
    """Three groups of eight. Row 3 has no age, and the last row is left out."""
    row = np.arange(ROWS)
    group = row % 3
    age = 20.5 + 20 * group + row // 3
    age[3] = np.nan
    numbers = np.c_[row + 1, age, 10.0**group * (1 + row / 100) - 1, 18_000 + 400 * group + row]
    ages = texts("k. A." if np.isnan(a) else str(a).replace(".", ",") for a in age)
    columns = [
        Column(
            "id", 0, texts(f"{i + 1:03}" for i in row), Message("column_id"), Role.ID, Use.IGNORE
        ),
        Column(
            "名前",
            None,
            texts(f'=客 "{i}"\n' for i in row),
            Message("column_text", cell="=客"),
            Role.TEXT,
            Use.IGNORE,
        ),
        Column("age", 1, ages, pattern="0.0"),
        Column("spend", 2, transform=Transform.LOG),
        Column("joined", 3, None, Message("column_date"), Role.DATE, Use.DESCRIBE),
        Column(
            "region",
            None,
            texts(["east", "north ", "west"] * 8),
            None,
            Role.CATEGORY,
            Use.DESCRIBE,
            ("east", "north", "west"),
        ),
    ]
    notes = [Message("column_unused", column="id", reason=Message("column_id"))]
    found = ReadOptions("utf-8", ";", ",", 1, "Sheet1", "k. A.")
    source = Source(folder / "customers.csv", ReadOptions(missing_code="k. A."), found, ("Sheet1",))
    table = Table.of("customers.csv", columns, numbers, notes)
    return replace(
        table, groups=group, left_out=row == ROWS - 1, totals=row == ROWS - 1, source=source
    )


def plain_result(table=None, feature_indices=SLOTS, **settings):
    return finish(solve(Project(table or customers(), feature_indices, Settings(**settings))))


def full_result(folder, method):
    table = customers(folder)
    pinned = plain_result(table, k=2, search="once")
    pin = Pin(pinned.space, pinned.project.settings, StartKind.PLACED, pinned.model, (4, 7))
    young = np.arange(ROWS) % 3 == 0
    annotations = (
        ClusterAnnotation(np.flatnonzero(young), np.flatnonzero(~young), 8 / 23, "若い <b>", 5),
    )
    project = Project(
        table, SLOTS, Settings(seed=7), classes=5, pins=(pin,), annotations=annotations, captions=1
    )
    if method == "spectral":
        settings = Settings(method="spectral", affinity="nearest_neighbors", neighbors=9, seed=7)
        project = replace(project, settings=settings)
    else:
        placed = (
            Center(np.array([24, 0.1, 18_010, 1, 0, 0]), 2),
            Center(np.array([45, *[np.nan] * 5]), 11),
        )
        project = replace(project, placed=placed, improved=placed)
    result = finish(solve(project))
    return Result(project, result.space, replace(result.solution, colors=(3, 1, 8)))
