"""A made-up table of a shop's customers, with the untidiness of a real one."""

from dataclasses import replace
from itertools import product

import numpy as np

from ..base.messages import Message
from .column import TEXT, Column, Role, Use
from .table import Table

_GIVEN = (
    "Aiko Ben Chloe Dae Elena Farid Grace Hiro Ines Jun Kofi Lena Mei Noah Omar Priya Rosa Sora"
)
_FAMILY = "Abe Bauer Chen Diaz Evans Haddad Ito Kim Lin Mensah Novak Okafor Park Rao Rossi Sato Wu"
_REGIONS = ("East", "North", "South", "West")
_MEASURES = ("age", "income", "visits", "basket")
# Four kinds of customer. Their incomes overlap, so that column alone cannot separate them.
_SIZES = (100, 80, 70, 50)
_MEANS = np.array([(41, 58e3, 5, 95), (24, 36e3, 10, 16), (68, 44e3, 4, 36), (37, 74e3, 17, 34)])
_SPREADS = np.array([(5, 12e3, 1.3, 12), (3, 9e3, 1.8, 4), (5, 11e3, 1.2, 8), (5, 13e3, 2, 7)])
_MISSING_INCOMES = 6


def customers(title: str, seed: int) -> Table:
    random = np.random.RandomState(seed)  # numpy keeps its draws stable, which a lesson relies on
    groups = random.permutation(np.repeat(np.arange(len(_SIZES)), _SIZES))
    n = len(groups)
    measures = np.maximum(random.normal(_MEANS[groups], _SPREADS[groups]), (18, 8000, 1, 5)).round()
    measures[:, 1] = measures[:, 1].round(-2)
    measures[random.choice(n, _MISSING_INCOMES, replace=False), 1] = np.nan
    everyone = [" ".join(name) for name in product(_GIVEN.split(), _FAMILY.split())]
    names, regions = random.choice(everyone, n, replace=False), random.choice(_REGIONS, n)
    columns = (
        Column("id", 0, None, Message("column_id"), Role.ID, Use.IGNORE),
        Column("name", None, names.astype(TEXT)).with_role(
            Role.TEXT, Message("column_text", cell=str(names[0]))
        ),
        Column(
            "region",
            None,
            regions.astype(TEXT),
            Message("column_text", cell=str(regions[0])),
            Role.CATEGORY,
            Use.DESCRIBE,
            _REGIONS,
        ),
        *(Column(name, index) for index, name in enumerate(_MEASURES, 1)),
    )
    table = Table.of(title, columns, np.column_stack([1001 + np.arange(n), measures]))
    return replace(table, groups=groups)
