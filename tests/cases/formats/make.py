"""Writes the files in this folder. It needs pandas and pyarrow, which the app does without."""

from datetime import date, datetime, time
from decimal import Decimal
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pyreadstat

HERE = Path(__file__).parent

required = pa.struct([pa.field("x", pa.int32(), nullable=False), ("tag", pa.string())])
columns = {
    "amount": [1.5, None, float("nan"), 4.0],
    "single": pa.array([0.1, 2.3, None, 4], pa.float32()),
    "key": [2**62 + 1, 2**62 + 2, None, 5],
    "price": [Decimal("1.10"), None, Decimal("1234.567"), Decimal(-2)],
    "member": [True, False, None, True],
    "city": pa.array(["Köln", "東京", None, "Köln"]).dictionary_encode(),
    "size": pa.DictionaryArray.from_arrays([2, 0, None, 0], ["S", "M", "L"], ordered=True),
    "day": [date(2020, 1, 2), None, date(1900, 3, 4), date(2024, 2, 29)],
    "moment": pa.array([1_600_000_000_000, None, 0, 1500], pa.timestamp("ms")),
    "local": pa.array([0, None, 0, 0], pa.timestamp("ms", "Asia/Tokyo")),
    "clock": [time(1, 2, 3), None, time(0), time(5)],
    "wait": pa.array([1, None, -3600, 90_000], pa.duration("s")),
    "list": [[1, 2], None, [], [3]],
    "place": pa.array([{"x": 1, "tag": "a"}, None, {"x": 3}, {"x": 4, "tag": "b"}], required),
    "bytes": [b"\xff\0", None, b"ab", b""],
    "nothing": pa.nulls(4),
}
pq.write_table(pa.table(columns), HERE / "types.parquet", row_group_size=3, write_statistics=False)

grade = pd.Categorical(["high", "low", "high"], ["low", "mid", "high"], ordered=True)
frame = pd.DataFrame({"x": [1.5, 2, 7], "grade": grade}, index=[5, 90, 2])
frame.to_parquet(HERE / "pandas.parquet", compression="zstd")

survey = pd.DataFrame(
    {
        "sex": [1, 2, 9, 1],
        "agree": [1, 3, 98, 97],
        "income": [1200.5, -1, None, 900],
        "town": ["Köln", "東京", "none", "Köln"],
        "born": [date(1980, 5, 17), None, date(2001, 1, 1), date(1999, 12, 31)],
        "lap": [time(0, 14, 39), time(1), None, time(0, 0, 5)],
    }
)
for name, packing in (("survey.sav", "row_compress"), ("survey.zsav", "compress")):
    pyreadstat.write_sav(
        survey,
        HERE / name,
        variable_value_labels={
            "sex": {1: "Male", 2: "Female", 9: "Refused"},
            "agree": {1: "No", 2: "Perhaps", 3: "Yes", 99: "Not asked"},
            "income": {-1: "Refused"},
        },
        missing_ranges={
            "sex": [9],
            "agree": [{"lo": 90, "hi": 99}, 0],
            "income": [-1],
            "town": ["none"],
        },
        variable_measure={
            "sex": "nominal",
            "agree": "ordinal",
            "income": "nominal",
            "town": "nominal",
        },
        **{packing: True},
    )

pyreadstat.write_dta(
    pd.DataFrame({"vote": [1, 2, "a", "z"], "town": ["Köln", "東京", "", "Köln"]}),
    HERE / "tagged.dta",
    variable_value_labels={"vote": {1: "Yes", 2: "No", "a": "Refused"}},
    missing_user_values={"vote": ["a", "z"]},
)
days = pd.to_datetime(["2020-04-01", None, "1959-01-01"])
old = pd.DataFrame({"x": [0.1, 2.3, None], "town": ["Köln", "", "Bonn"]}).astype({"x": "float32"})
old.assign(day=days, month=days, quarter=days, state=days + pd.Timedelta(hours=5)).to_stata(
    HERE / "old.dta",
    version=114,
    write_index=False,
    time_stamp=datetime(2020, 1, 1),
    convert_dates={"day": "td", "month": "tm", "quarter": "tq", "moment": "tc"},
)
